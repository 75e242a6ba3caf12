import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { coverOf } from '../../scenes';
import { keepOffline } from './fetching';
import { Message } from './parts/message';
import { SavingDialog } from './parts/saving';
import { type Route, route } from './route';
import { ChallengeScreen } from './screens/challenge';
import { Home } from './screens/home';
import { LocalScreen } from './screens/local';
import { OnlineScreen } from './screens/online';
import { ProfileScreen } from './screens/profile';
import { ReplayScreen } from './screens/replay';
import { RulesScreen } from './screens/rules';
import { SecondTryScreen } from './screens/second-try';
import { TutorialScreen } from './screens/tutorial';
import { useStore } from './store';
import { secondTry } from './table/second-try';
import { useWords } from './words';

/** Only a TV needs this, so nobody's phone fetches it. */
function LazyScreen({ opening }: { opening: Extract<Route, { kind: 'online' }> }): VNode {
  const [loaded, setLoaded] = useState<typeof import('./screen/screen') | Error>();
  useEffect(() => void import('./screen/screen').then(setLoaded, setLoaded), []);
  if (loaded instanceof Error) throw loaded;
  return loaded ? <loaded.BigScreen opening={opening} /> : <Message />;
}

function screenFor(current: Route, key: symbol): VNode {
  switch (current.kind) {
    case 'home':
      return <Home key={key} fault={current.fault} />;
    case 'rules':
      return coverOf(current.game) ? <RulesScreen key={key} game={current.game} /> : <Home />;
    case 'learn':
      return coverOf(current.game) ? <TutorialScreen key={key} game={current.game} /> : <Home />;
    case 'challenge':
      return <ChallengeScreen key={key} text={current.text} />;
    case 'profile':
      return <ProfileScreen key={key} text={current.text} />;
    case 'online':
      return current.screen ? <LazyScreen key={key} opening={current} /> : <OnlineScreen key={key} opening={current} />;
    case 'local':
      return <LocalScreen key={key} opening={current} />;
    case 'replay':
      return <ReplayScreen key={key} opening={current} />;
  }
}

export function App(): VNode {
  const { language, direction, t } = useWords();
  const current = useStore(route);
  const attempt = useStore(secondTry);
  const visit = useMemo(() => Symbol(), [current]);
  const [error] = useErrorBoundary(reportError);
  useLayoutEffect(() => {
    Object.assign(document.documentElement, { lang: language, dir: direction });
    if (current.kind === 'home') document.title = t('app.name');
  }, [language, current]);
  useEffect(() => void (current.kind !== 'online' && keepOffline()), [current.kind]);
  useLayoutEffect(() => scrollTo(0, 0), [current]);
  return (
    <>
      {error ? <Message failure="app.failed" /> : screenFor(current, visit)}
      {attempt && !error && <SecondTryScreen attempt={attempt} />}
      <SavingDialog />
    </>
  );
}
