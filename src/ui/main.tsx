import '@fontsource-variable/vazirmatn/index.css';
import './styles/base.css';
import './styles/pages.css';
import './styles/company.css';
import './styles/lobby.css';
import './styles/honours.css';
import './styles/practice.css';
import './styles/table.css';
import './styles/dock.css';
import './styles/small-table.css';
import { render } from 'preact';
import { App } from './app';
import { surviveTranslation } from './translation';

if (!('tooOld' in document.documentElement.dataset)) render(<App />, document.body);
surviveTranslation(document.body);
