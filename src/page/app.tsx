// The calculator that `runout page` writes. This thread only draws: engine.ts, in a Worker, does all the poker.
import { type JSX, render } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { gameOf } from '../evaluator/games.js';
import { Choice } from './controls.js';
import { EquityTab } from './equity-tab.js';
import { PushTab } from './push-tab.js';
import { addressOf, type Change, EXAMPLE, GAMES, OMAHA_EXAMPLE_SEATS, readAddress, type Spot } from './spot.js';

/** Changes that follow each other sooner, as in typing or painting, are one step of the Back button. */
const ONE_STEP_MS = 700;
/** Safari refuses more than ten changes of the address a second. */
const ADDRESS_DELAY_MS = 120;

function readLocation(): { spot: Spot; isDamaged: boolean } {
  const address = location.hash.slice(1) || document.body.dataset.spot;
  return address ? readAddress(address) : { spot: EXAMPLE, isDamaged: false };
}

/** The spot, kept in step with the address in both directions. */
function useSpot(): { spot: Spot; isDamaged: boolean; change: Change } {
  const [state, setState] = useState(readLocation);
  const latest = useRef({ spot: state.spot, changedAt: -Infinity, timer: 0 }).current;
  latest.spot = state.spot;
  useEffect(() => {
    addEventListener('popstate', () => {
      clearTimeout(latest.timer);
      latest.changedAt = -Infinity;
      setState(readLocation());
    });
  }, []);
  const change: Change = (changed) => {
    const spot = { ...latest.spot, ...changed };
    const address = `#${addressOf(spot)}`;
    if (address === `#${addressOf(latest.spot)}`) return;
    clearTimeout(latest.timer);
    // Opening another seat changes no number, so it is no step of its own.
    const isStep = Object.keys(changed).join() !== 'open';
    if (isStep && performance.now() - latest.changedAt > ONE_STEP_MS) history.pushState(null, '', address);
    else latest.timer = window.setTimeout(() => history.replaceState(null, '', address), ADDRESS_DELAY_MS);
    Object.assign(latest, { spot }, isStep && { changedAt: performance.now() });
    setState({ spot, isDamaged: false });
  };
  return { ...state, change };
}

function GameChoice({ spot, change }: { spot: Spot; change: Change }): JSX.Element {
  const exampleOf = (game: string): Spot['seats'] =>
    gameOf({ game }).playsExactlyTwo ? OMAHA_EXAMPLE_SEATS : EXAMPLE.seats;
  const choose = (game: Spot['game']): void => {
    const isUntouched = JSON.stringify(spot.seats) === JSON.stringify(exampleOf(spot.game));
    change({ game, seats: isUntouched ? exampleOf(game) : spot.seats });
  };
  return (
    <>
      <select
        aria-label="Game"
        value={spot.game}
        onChange={({ currentTarget }) => choose(currentTarget.value as Spot['game'])}
      >
        {Object.entries(GAMES).map(([game, name]) => (
          <option key={game} value={game}>
            {name}
          </option>
        ))}
      </select>
      {spot.game === 'shortdeck' && (
        <label>
          <input
            type="checkbox"
            checked={Boolean(spot.tripsBeatStraight)}
            onChange={({ currentTarget }) => change({ tripsBeatStraight: currentTarget.checked ? 'true' : '' })}
          />{' '}
          Trips beat a straight
        </label>
      )}
    </>
  );
}

function App(): JSX.Element {
  const { spot, isDamaged, change } = useSpot();
  // It stays until it is closed, so that the grid does not move under the first stroke.
  const [introduces, setIntroduces] = useState(spot === EXAMPLE);
  return (
    <>
      <header class="heading">
        <h1>runout</h1>
        <Choice
          label="Calculator"
          choices={{ equity: 'Equity', push: 'Push or fold' }}
          chosen={spot.tab}
          onChoice={(tab) => change({ tab })}
        />
        {spot.tab === 'equity' && <GameChoice spot={spot} change={change} />}
      </header>
      {isDamaged && (
        <p class="problem" role="alert">
          This link is damaged or cut short, so the spot below may not be the one that was meant. Check it, or ask for
          the link again.
        </p>
      )}
      {introduces && spot.tab === 'equity' && (
        <p class="intro heading">
          <span>
            An example: you hold A♥K♥, and one more heart makes a flush. Your equity is the share of the pot that you
            win on average. Drag over the grid to change what Player 2 may hold, or pick another card for the board.
          </span>
          <button type="button" class="quiet" aria-label="Close the introduction" onClick={() => setIntroduces(false)}>
            ✕
          </button>
        </p>
      )}
      {spot.tab === 'equity' ? <EquityTab spot={spot} change={change} /> : <PushTab spot={spot} change={change} />}
    </>
  );
}

// In a task of its own, as reading this file is a long one already.
setTimeout(() => render(<App />, document.body));
