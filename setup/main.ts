import { mount } from 'svelte';
import App from './App.svelte';
import './page.css';

// scripts/setup-page.ts puts the built resource into the page, because a file cannot fetch the files beside it.
mount(App, { target: document.body, props: JSON.parse(document.getElementById('data')?.textContent ?? '') });
