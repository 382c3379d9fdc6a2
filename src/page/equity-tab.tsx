// The equity tab: the players, the board and the decision, the open player's range, and where its equity comes from.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOARD_SIZE, CARD_COUNT, cardName, MAX_PLAYERS } from '../cards/card.js';
import { tryCards } from '../cards/parse.js';
import { gameOf } from '../evaluator/games.js';
import { grouped } from '../support/text.js';
import { Box, CardPicker, Choice, CopyCommand, Markup, Problem, Progress } from './controls.js';
import type { Answers, Fault, Reading } from './engine.js';
import { type Job, useJob } from './jobs.js';
import { RangeEditor } from './range-editor.js';
import { type Change, DECISIONS, MONEY_TEXTS, type Seat, type Spot, STREET_NAMES } from './spot.js';

const CARD_BOXES = { board: 'Board', dead: 'Dead cards', secondBoard: 'Second board' };
type CardBox = keyof typeof CARD_BOXES;
const DECISION_NAMES = { none: 'None', call: 'Call', bet: 'Bet', 'all-in': 'All in' };
const MONEY_BOXES = {
  pot: ['Pot', '150'],
  call: ['To call', '50'],
  bet: ['Bet', '33'],
  keep: ['Hands that call', 'top-pair+,draw'],
  stacks: ['Stacks', '3000 6000 3500'],
  deadMoney: ['Dead money', '0'],
  posted: ['Posted', '0'],
  payouts: ['Prizes', '50 30 20'],
  player: ['For player', '1'],
};
const DECISION_NOTES = {
  none: 'Choose one to see what a call, a bet or an all-in is worth.',
  call: 'The pot includes the bet to be called.',
  bet: 'For two players. The pot is as before the bet.',
  'all-in': "Each player's chips, then those of players who are out of the hand.",
};

interface PanelProps {
  spot: Spot;
  change: Change;
  /** The fault of the whole question, which the panel shows if it lies in one of its boxes. */
  fault?: Fault;
}

/** An earlier answer holds the place of the next, but not where none is coming. */
function answerOf<Answer>({ answer, isStale, progress }: Job<Answer>): Answer | undefined {
  return isStale && progress === 1 ? undefined : answer;
}

function EquityOf({ job, at }: { job: Job<Answers['equity']>; at: number }): JSX.Element {
  const shown = answerOf(job)?.players[at];
  return (
    <span class="equity answer" aria-busy={job.isStale}>
      {shown?.text ?? '–'} <small>{shown?.error}</small>
    </span>
  );
}

function Players({
  spot,
  change,
  fault,
  readings,
  job,
}: PanelProps & { readings: Job<Reading[]>; job: Job<Answers['equity']> }): JSX.Element {
  const { seats, open } = spot;
  const rows = seats.map((seat, at) => {
    const { combos, fault: unread } = readings.answer?.[at] ?? {};
    const shown = answerOf(job)?.players[at];
    const setSeat = (changed: Seat): void => change({ seats: seats.with(at, changed), open: at });
    const clash = fault?.option === 'players' && fault.index === at && { message: fault.message };
    return (
      <li key={at} aria-current={at === open} style={{ '--own': `var(--series-${at})` }}>
        <div class="heading">
          <button type="button" class="name" aria-pressed={at === open} onClick={() => change({ open: at })}>
            Player {at + 1}
          </button>
          <span class="note answer" aria-busy={readings.isStale}>
            {combos !== undefined && `${grouped(combos)} ${combos === 1 ? 'combo' : 'combos'}`}
          </span>
          <EquityOf job={job} at={at} />
        </div>
        <Box
          isLong
          label={<span class="unseen">Hand or range of player {at + 1}</span>}
          text={seat.text}
          hint="Type or paint a hand or a range"
          fault={(!readings.isStale && unread) || clash}
          onText={(text) => setSeat({ ...seat, text })}
          onFocus={() => change({ open: at })}
        />
        {STREET_NAMES.map(
          (street) =>
            seat[street] && (
              <button
                key={street}
                type="button"
                class="tag"
                title="Remove this filter"
                onClick={() => setSeat({ ...seat, [street]: '' })}
              >
                {street}: {seat[street].replaceAll(',', ', ')} ✕
              </button>
            ),
        )}
        <div class="heading">
          <span class="share answer" aria-busy={job.isStale} style={{ '--fill': `${(shown?.equity ?? 0) * 100}%` }} />
          <span class="note answer" aria-busy={job.isStale}>
            {shown?.detail}
          </span>
          {seats.length > 2 && (
            <button
              type="button"
              class="quiet"
              aria-label={`Remove player ${at + 1}`}
              onClick={() => change({ seats: seats.toSpliced(at, 1), open: Math.max(0, open >= at ? open - 1 : open) })}
            >
              ✕
            </button>
          )}
        </div>
      </li>
    );
  });
  return (
    <section class="players" aria-label="Players">
      <ol>{rows}</ol>
      <Progress job={job} />
      <div class="heading">
        <button
          type="button"
          disabled={seats.length === MAX_PLAYERS}
          onClick={() => change({ seats: [...seats, { text: 'random' }], open: seats.length })}
        >
          Add a player
        </button>
        <CopyCommand command={job.fault ? undefined : job.command} />
      </div>
      <p class="note" role="status">
        {job.progress < 1 ? 'Working…' : answerOf(job)?.method}
        <span class="unseen">
          {job.progress === 1 && answerOf(job)?.players.map(({ text }, at) => `. Player ${at + 1} has ${text}`)}
        </span>
      </p>
      {fault?.index === undefined && !isInBox(fault) && <Problem fault={fault} />}
    </section>
  );
}

function cardBoxOf(fault: Fault | undefined): CardBox | undefined {
  if (fault?.option === 'boards') return fault.index === 0 ? 'board' : 'secondBoard';
  return fault?.option === 'board' || fault?.option === 'dead' ? fault.option : undefined;
}

function isInBox(fault: Fault | undefined): boolean {
  return Boolean(cardBoxOf(fault)) || MONEY_TEXTS.some((name) => name === fault?.option);
}

function Board({ spot, change, fault, used }: PanelProps & { used: ReadonlySet<string> }): JSX.Element {
  const [box, setBox] = useState<CardBox>('board');
  const names = Object.keys(CARD_BOXES) as CardBox[];
  return (
    <section class="board" aria-label="Board">
      <div class="boxes">
        {names.map((name) => (
          <div key={name} aria-current={name === box}>
            <Box
              label={CARD_BOXES[name]}
              text={spot[name]}
              hint="None"
              onText={(text) => change({ [name]: text })}
              onFocus={() => setBox(name)}
            />
          </div>
        ))}
      </div>
      <CardPicker
        label={`Pick: ${CARD_BOXES[box]}`}
        game={gameOf({ game: spot.game })}
        text={spot[box]}
        most={box === 'dead' ? CARD_COUNT : BOARD_SIZE}
        used={used}
        onText={(text) => change({ [box]: text })}
      />
      {cardBoxOf(fault) && <Problem fault={fault} />}
    </section>
  );
}

function Decision({ spot, change, fault, job }: PanelProps & { job: Job<Answers['equity']> }): JSX.Element {
  const { needs, takes } = DECISIONS[spot.decision];
  const names = [...needs, ...takes];
  const isElsewhere = MONEY_TEXTS.some((name) => name === fault?.option && !names.includes(name));
  const blank = needs.filter((name) => !spot[name]?.trim()).map((name) => MONEY_BOXES[name][0].toLowerCase());
  return (
    <section class={`decision ${spot.decision}`} aria-label="Decision">
      <div class="heading">
        <h2>Decision</h2>
        <Choice
          label="Decision"
          choices={DECISION_NAMES}
          chosen={spot.decision}
          onChoice={(decision) => change({ decision })}
        />
      </div>
      <div class="boxes">
        {names.map((name) => (
          <Box
            key={name}
            label={MONEY_BOXES[name][0]}
            hint={MONEY_BOXES[name][1]}
            text={spot[name]}
            fault={fault?.option === name && fault}
            onText={(text) => change({ [name]: text })}
          />
        ))}
      </div>
      {isElsewhere && <Problem fault={fault} />}
      {(blank.length > 0 || needs.length === 0) && (
        <p class="note">
          {DECISION_NOTES[spot.decision]} {blank.length > 0 && `Fill in: ${blank.join(', ')}.`}
        </p>
      )}
      <Markup markup={answerOf(job)?.decision} isStale={job.isStale} />
    </section>
  );
}

export function EquityTab({ spot, change }: { spot: Spot; change: Change }): JSX.Element {
  const { seats, open, game, board, secondBoard, dead } = spot;
  const question = Object.entries(spot).filter(([name]) => !/^(open|locks|push\.)/.test(name));
  const readings = useJob('readings', spot, [seats, game, board, secondBoard, dead]);
  const job = useJob('equity', spot, seats.every(({ text }) => text.trim()) && question);
  // After the first equities, which would otherwise share the Worker with it.
  const study = useJob('study', spot, !job.isStale && [question, open]);

  const cardsIn = (text = ''): string[] => (tryCards(text) ?? []).map(cardName);
  const known = readings.answer?.flatMap(({ cards = [] }) => cards) ?? [];
  const used = new Set([...[board, secondBoard, dead].flatMap(cardsIn), ...known]);
  // A range that cannot be read fails the whole question too, and is marked at its own box.
  const isMarked = !readings.isStale && readings.answer?.some(({ fault }) => fault);
  const panel = { spot, change, fault: isMarked && !isInBox(job.fault) ? undefined : job.fault };
  return (
    <main class="equity-tab">
      <div>
        <Players {...panel} readings={readings} job={job} />
        <Board {...panel} used={used} />
        <Decision {...panel} job={job} />
      </div>
      {/* The editor waits for its first range, which also splits the page's first layout into two short tasks. */}
      {readings.answer ? (
        <RangeEditor
          {...{ spot, used }}
          reading={readings.answer?.[open]}
          isStale={readings.isStale}
          equity={<EquityOf job={job} at={open} />}
          onSeat={(seat) => change({ seats: seats.with(open, seat) })}
        />
      ) : (
        <div />
      )}
      <div class="study">
        <Markup markup={answerOf(job)?.pots} isStale={job.isStale} />
        <Problem fault={study.fault} />
        {!study.fault && answerOf(job) && <Markup markup={study.answer} isStale={study.isStale} />}
        <Progress job={study} />
      </div>
    </main>
  );
}
