import { mount } from 'svelte';
import Hud from './Hud.svelte';
import './page.css';

mount(Hud, { target: document.body });
