// The push-or-fold tab: a table in, and a grid for each spot out. Painting a grid locks its spot.
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { classIndex, comboCards } from '../cards/card.js';
import { gameOf } from '../evaluator/games.js';
import type { PushFoldResult, PushFoldSpot } from '../push/options.js';
import { gainMap, playersSection, sharesSection, spotTitle } from '../report/push.js';
import { heatMap, toHtml } from '../report/render/html.js';
import { Box, Choice, CopyCommand, Markup, Problem, Progress } from './controls.js';
import { Grid, NO_HANDS } from './grid.js';
import { useJob } from './jobs.js';
import { type Change, PUSH_TEXTS, type Spot } from './spot.js';

const BOXES = {
  stacks: ['Stacks, the blinds last', '3500 1000 6000'],
  players: ['Players, if one stack', '2'],
  blinds: ['Blinds', '0.5/1'],
  ante: ['Ante', '0'],
  bbAnte: ["Big blind's ante", '0'],
  payouts: ['Prizes', 'None: chips count'],
  others: ['Stacks at other tables', 'None'],
};
/** With more, the spots are shown a player at a time. */
const MOST_SPOTS_TOGETHER = 6;
const FIRST_IN = 'First in';

interface ChartProps {
  result: PushFoldResult;
  chart: PushFoldSpot;
  lock?: string;
  isStale: boolean;
  onLock(range: string | undefined): void;
}

function Chart({ result, chart, lock, isStale, onLock }: ChartProps): JSX.Element {
  const [showsGains, setShowsGains] = useState(false);
  const painted = useRef<{ text: string; weights: Float64Array } | undefined>(undefined);
  const own = lock !== undefined && painted.current?.text === lock ? painted.current.weights : undefined;
  const solved = useMemo(
    () => Float64Array.from(NO_HANDS, (_, combo) => chart.hands[classIndex(...comboCards(combo))].frequency),
    [chart],
  );
  return (
    <section aria-label={chart.spot}>
      <div class="heading">
        <h2 class="answer" aria-busy={isStale}>
          {spotTitle(chart)}
        </h2>
        {lock !== undefined && (
          <button type="button" onClick={() => onLock(undefined)}>
            Unlock
          </button>
        )}
        <button
          type="button"
          aria-pressed={showsGains}
          title="What each hand gains by going in, in big blinds"
          onClick={() => setShowsGains(!showsGains)}
        >
          Gains
        </button>
      </div>
      {showsGains ? (
        <Markup markup={String(heatMap(gainMap(result, chart)))} isStale={isStale} />
      ) : (
        <div class="answer" aria-busy={isStale && !own}>
          <Grid
            label={`The hands that go in, ${chart.spot}`}
            game={gameOf()}
            weights={own ?? solved}
            onPaint={(text, weights) => {
              painted.current = { text: text || 'none', weights };
              onLock(painted.current.text);
            }}
          />
        </div>
      )}
      <code class="command answer" aria-busy={isStale && !own}>
        {(own ? lock : chart.text)?.replaceAll(',', ', ') || 'No hand goes in.'}
      </code>
    </section>
  );
}

/** How many of `total` grids to draw by now. They come one a frame, as dozens at once would hold the page. */
function useOneByOne(total: number, startAgainOn: string): number {
  const [drawn, setDrawn] = useState({ count: 1, of: startAgainOn });
  const count = drawn.of === startAgainOn ? drawn.count : 1;
  useEffect(() => {
    if (count < total) setDrawn({ count: count + 1, of: startAgainOn });
  });
  return count;
}

export function PushTab({ spot, change }: { spot: Spot; change: Change }): JSX.Element {
  const { locks } = spot;
  const job = useJob('push', spot, [PUSH_TEXTS.map((name) => spot[`push.${name}`]), locks]);
  const { answer: result, fault, isStale } = job;
  const [chosen, choose] = useState(FIRST_IN);
  const setLock = (name: string, range: string | undefined): void => {
    const { [name]: _, ...others } = locks;
    change({ locks: range === undefined ? others : { ...others, [name]: range } });
  };

  const spots = fault ? [] : (result?.spots ?? []);
  const groupOf = ({ facing, player }: PushFoldSpot): string =>
    facing.length === 0 ? FIRST_IN : `${result?.players[player - 1].position} calls`;
  const groups = spots.length > MOST_SPOTS_TOGETHER ? [...new Set(spots.map(groupOf))] : [];
  const group = groups.includes(chosen) ? chosen : FIRST_IN;
  const shown = spots.filter((chart) => groups.length === 0 || groupOf(chart) === group);
  const drawn = useOneByOne(shown.length, shown.map((chart) => chart.spot).join());
  return (
    <main class="push-tab">
      <div>
        <section aria-label="Table">
          <div class="boxes">
            {PUSH_TEXTS.map((name) => (
              <Box
                key={name}
                label={BOXES[name][0]}
                hint={BOXES[name][1]}
                text={spot[`push.${name}`]}
                fault={fault?.option === name && fault}
                onText={(text) => change({ [`push.${name}`]: text })}
              />
            ))}
          </div>
          {Object.keys(locks).map((name) => (
            <button
              key={name}
              type="button"
              class="tag"
              title="Unlock this spot"
              onClick={() => setLock(name, undefined)}
            >
              {name} is locked ✕
            </button>
          ))}
          {!PUSH_TEXTS.some((name) => name === fault?.option) && <Problem fault={fault} />}
          <Progress job={job} />
          <div class="heading">
            <CopyCommand command={fault ? undefined : job.command} />
          </div>
          <p class="note" role="status">
            {job.progress < 1
              ? `Solving… ${Math.floor(job.progress * 100)}%`
              : (result?.warnings[0] ?? 'Paint a grid to lock it. The other spots then answer it.')}
          </p>
        </section>
        {result && !fault && <Markup markup={String(toHtml([playersSection(result)]))} isStale={isStale} />}
      </div>
      <div>
        {result && groups.length > 0 && (
          <>
            <Markup markup={String(toHtml([sharesSection(result)]))} isStale={isStale} />
            <Choice
              label="Spots"
              choices={Object.fromEntries(groups.map((name) => [name, name]))}
              chosen={group}
              onChoice={choose}
            />
          </>
        )}
        <div class="charts">
          {shown.slice(0, drawn).map((chart) => (
            <Chart
              key={chart.spot}
              {...{ chart, isStale }}
              result={result as PushFoldResult}
              lock={locks[chart.spot]}
              onLock={(range) => setLock(chart.spot, range)}
            />
          ))}
        </div>
      </div>
    </main>
  );
}
