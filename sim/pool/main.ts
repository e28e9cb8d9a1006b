import { mount } from 'svelte';
import App from './App.svelte';
import { Pool } from './pool';
import './page.css';

const response = await fetch('/folder.json');
if (response.ok) mount(App, { target: document.body, props: { pool: await Pool.open(await response.json()) } });
else document.body.textContent = await response.text();
