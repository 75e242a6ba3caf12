import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { steadyNow } from '../../net/clock';
import type { TableSnapshot } from '../../online/snapshot';
import { pictureOf } from '../../view/pictures';
import { Portrait } from '../parts/portrait';
import { isolate } from '../voice';
import { useWords } from '../words';

const GREETING = 8000;
/** A screen that has just found its table is still hearing of those who were there before it. */
const SETTLING = 10_000;
const MOST_AT_ONCE = 3;

/** Greets whoever sits down while the screen shows something other than the faces. */
export function Arrivals({ table, children }: { table: TableSnapshot; children: ComponentChildren }): VNode {
  const { t } = useWords();
  const [greeted, setGreeted] = useState<string[]>([]);
  const settledAt = useMemo(() => steadyNow() + SETTLING, [table.settings === null]);
  const people = table.seats.flatMap(({ id, name }) => (name === null ? [] : { id, name }));
  const ids = people.map(({ id }) => id);
  const known = useRef(ids);
  useEffect(() => {
    const fresh = ids.filter((id) => !known.current.includes(id));
    known.current = ids;
    if (fresh.length === 0 || steadyNow() < settledAt) return;
    setGreeted((shown) => [...shown, ...fresh].slice(-MOST_AT_ONCE));
    setTimeout(() => setGreeted((shown) => shown.filter((id) => !fresh.includes(id))), GREETING);
  }, [ids.join()]);
  return (
    <div class="arrivals" aria-live="polite">
      {people
        .filter(({ id }) => greeted.includes(id))
        .map(({ id, name }) => (
          <p key={id}>
            <Portrait picture={pictureOf(table, id)} /> {t('screen.arrived', { name: isolate(name) })}
          </p>
        ))}
      {children}
    </div>
  );
}
