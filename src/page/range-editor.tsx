// Edits the open seat: a grid or a card picker, and on a board the bars that narrow the range.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { gameNamed, gameOf } from '../evaluator/games.js';
import type { NamedPart } from '../report/range.js';
import { chance, grouped } from '../support/text.js';
import { CardPicker, Choice, SUITS } from './controls.js';
import type { Reading } from './engine.js';
import { type Brush, Grid, NO_HANDS, PLAIN_BRUSH } from './grid.js';
import type { Seat, Spot, Street } from './spot.js';

const TOP_SHARE = /^(\d+(?:\.\d+)?)%$/;

function Slider(props: {
  label: string;
  value: number;
  least: number;
  step: number;
  onValue(value: number): void;
}): JSX.Element {
  const { label, value, least, step, onValue } = props;
  return (
    <label class="slider">
      {label}
      <input
        type="range"
        min={least}
        max={100}
        step={step}
        value={value}
        onInput={({ currentTarget }) => onValue(currentTarget.valueAsNumber)}
      />
      <span aria-hidden>{value}%</span>
    </label>
  );
}

function BrushTools({ brush, onBrush }: { brush: Brush; onBrush(brush: Brush): void }): JSX.Element {
  // With all suits on, a click picks one, as that is what a player wants first.
  const toggled = (suits: readonly number[], suit: number): readonly number[] => {
    if (suits.length === SUITS.length) return [suit];
    const others = suits.includes(suit) ? suits.filter((other) => other !== suit) : [...suits, suit];
    return others.length > 0 ? others : PLAIN_BRUSH.suits[0];
  };
  return (
    <div class="tools">
      {['High card', 'Low card'].map((card, at) => (
        <fieldset key={card} class="suits" aria-label={`Suits to paint, ${card}`}>
          <span>{card}</span>
          {SUITS.map(({ suit, letter, symbol, name }) => (
            <button
              key={letter}
              type="button"
              class={letter}
              aria-label={name}
              aria-pressed={brush.suits[at].includes(suit)}
              onClick={() =>
                onBrush({ ...brush, suits: brush.suits.with(at, toggled(brush.suits[at], suit)) as never })
              }
            >
              {symbol}
            </button>
          ))}
        </fieldset>
      ))}
    </div>
  );
}

interface BarsProps {
  title: string;
  parts: readonly NamedPart[];
  ticked: readonly string[];
  onTicked(words: string[]): void;
}

function Bars({ title, parts, ticked, onTicked }: BarsProps): JSX.Element {
  return (
    <fieldset class="bars">
      <legend>{title}</legend>
      {parts.map(({ name, share, combos }) => (
        <label key={name} style={{ '--fill': `${share * 100}%` }} title={`${grouped(combos)} combos`}>
          <input
            type="checkbox"
            checked={ticked.includes(name)}
            onChange={() =>
              onTicked(ticked.includes(name) ? ticked.filter((word) => word !== name) : [...ticked, name])
            }
          />
          {name.replaceAll('-', ' ')} <span>{chance(share, 1)}</span>
        </label>
      ))}
    </fieldset>
  );
}

function Narrowing(props: {
  seat: Seat;
  street: Street;
  reading: Reading;
  isStale: boolean;
  onSeat(seat: Seat): void;
}): JSX.Element {
  const { seat, street, reading, isStale, onSeat } = props;
  const ticked = seat[street]?.split(',').filter(Boolean) ?? [];
  const onTicked = (words: string[]): void => onSeat({ ...seat, [street]: words.join() });
  return (
    <div class="answer" aria-busy={isStale}>
      <h3>On the {street}</h3>
      <p class="note">
        {ticked.length > 0
          ? `${chance(reading.share ?? 0, 1)} of the range goes on.`
          : 'Tick the hands that go on, to narrow the range.'}
      </p>
      <div class="halves">
        {['Made hand', 'Draw'].map(
          (title) =>
            Boolean(reading.parts?.[title].length) && (
              <Bars
                key={title}
                title={title}
                parts={reading.parts?.[title] ?? []}
                ticked={ticked}
                onTicked={onTicked}
              />
            ),
        )}
      </div>
    </div>
  );
}

interface EditorProps {
  spot: Spot;
  reading?: Reading;
  isStale: boolean;
  /** The seat's equity, as a phone cannot show its row beside the grid. */
  equity: JSX.Element;
  used: ReadonlySet<string>;
  onSeat(seat: Seat): void;
}

export function RangeEditor({ spot, reading = {}, isStale, equity, used, onSeat }: EditorProps): JSX.Element {
  const game = gameOf({ game: spot.game });
  const seat = spot.seats[spot.open];
  const [brush, setBrush] = useState(PLAIN_BRUSH);
  const [way, setWay] = useState<'grid' | 'cards'>('grid');
  // The grid shows a stroke at once, before the engine has read its text.
  const painted = useRef({ text: '', weights: NO_HANDS as Float64Array });
  const isAhead = isStale && painted.current.text === seat.text;
  const weights = isAhead ? painted.current.weights : (reading.typed ?? NO_HANDS);
  const setText = (text: string): void => onSeat({ ...seat, text });

  const hasGrid = !game.playsExactlyTwo && way === 'grid';
  const blocked = [...used].filter((card) => !reading.cards?.includes(card)).join('');
  const allCombos = (game.deck.length * (game.deck.length - 1)) / 2;
  const paintedShare = Math.round((weights.reduce((sum, weight) => sum + weight, 0) / allCombos) * 200) / 2;
  const isNarrowed = !isAhead && Boolean(seat.flop || seat.turn || seat.river);
  return (
    <section class="editor" aria-label="Range editor" style={{ '--own': `var(--series-${spot.open})` }}>
      <div class="heading">
        <h2>
          Player {spot.open + 1} {equity}
        </h2>
        {!game.playsExactlyTwo && (
          <Choice label="Edit as" choices={{ grid: 'Range', cards: 'Two cards' }} chosen={way} onChoice={setWay} />
        )}
        <button type="button" onClick={() => onSeat({ text: '' })}>
          Clear
        </button>
      </div>
      {hasGrid ? (
        <Grid
          label={`Player ${spot.open + 1}'s range`}
          {...{ game, weights, brush, blocked }}
          kept={isNarrowed ? (reading.kept ?? NO_HANDS) : weights}
          onPaint={(text, weights) => {
            painted.current = { text, weights };
            setText(text);
          }}
        />
      ) : (
        <CardPicker
          label={`Player ${spot.open + 1}'s cards`}
          {...{ game, used }}
          text={seat.text}
          most={gameNamed(spot.game)?.holeCards ?? game.holeCards[0]}
          onText={setText}
        />
      )}
      {game.playsExactlyTwo && (
        <p class="note">
          Pick cards, or type a range: AA, AK$ds, JT98, 15%. Fewer cards than a hand stand for all hands that hold them.
        </p>
      )}
      {hasGrid && (
        <div class="tools">
          <Slider
            label="Top"
            value={Number(TOP_SHARE.exec(seat.text)?.[1] ?? paintedShare)}
            least={0}
            step={0.5}
            onValue={(share) => setText(share > 0 ? `${share}%` : '')}
          />
          <Slider
            label="Weight"
            value={Math.round(brush.weight * 100)}
            least={5}
            step={5}
            onValue={(weight) => setBrush({ ...brush, weight: weight / 100 })}
          />
        </div>
      )}
      {hasGrid && <BrushTools brush={brush} onBrush={setBrush} />}
      {reading.street && reading.parts && !spot.secondBoard?.trim() && (
        <Narrowing {...{ seat, reading, isStale, onSeat }} street={reading.street} />
      )}
    </section>
  );
}
