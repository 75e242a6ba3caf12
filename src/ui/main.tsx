import '@fontsource-variable/vazirmatn/index.css';
import './styles/base.css';
import './styles/pages.css';
import './styles/table.css';
import './styles/small-table.css';
import './offline';
import { render } from 'preact';
import { App } from './app';

render(<App />, document.body);
