/** How many series have a colour of their own, `--series-0` and up. */
export const SERIES_COLOURS = 10;

/** The style of every report. A report's own rules can use the variables. */
export const THEME = `
  :root {
    color-scheme: light dark;
    --page: #f5f6f8; --panel: #fff; --text: #1b2029; --muted: #5d6675; --rule: #e2e5ea;
    --good: #13764a; --bad: #c0342b;
    --series-0: #2468d2; --series-1: #dd7411; --series-2: #17915d; --series-3: #c23b85; --series-4: #7a52cc;
    --series-5: #0d8fa3; --series-6: #9a7b0a; --series-7: #cf3f36; --series-8: #65758b; --series-9: #5f8c14;
  }
  @media (prefers-color-scheme: dark) {
    :root {
      --page: #101318; --panel: #191e26; --text: #e6e9ee; --muted: #9aa4b4; --rule: #2b323e;
      --good: #55cf96; --bad: #ff8378;
      --series-0: #6ba6ff; --series-1: #f8a650; --series-2: #4cc993; --series-3: #f07cb9; --series-4: #b196f5;
      --series-5: #4fc8dc; --series-6: #dcc04c; --series-7: #ff8378; --series-8: #a3b1c4; --series-9: #a2cf56;
    }
  }
  * { box-sizing: border-box; }
  body {
    margin: 0 auto; padding: clamp(10px, 3vw, 32px); max-width: 1120px;
    background: var(--page); color: var(--text);
    font: 15px/1.45 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif; font-variant-numeric: tabular-nums;
  }
  h1 { margin: 0; font-size: clamp(1.3rem, 5vw, 1.7rem); letter-spacing: -0.02em; }
  h2 { margin: 0; font-size: 1.1rem; }
  h3 { margin: 0 0 8px; font-size: 0.95rem; }
  h1, h2, h3, p, li, dd { overflow-wrap: anywhere; }
  header { margin: 4px 4px 18px; }
  footer { margin: 18px 4px 0; font-size: 0.85rem; }
  footer, .note, .muted { color: var(--muted); }
  .note { margin: 2px 0 14px; font-size: 0.9rem; }
  .strong { font-weight: 650; }
  .good { color: var(--good); }
  .bad { color: var(--bad); }
  section {
    margin-bottom: 14px; padding: clamp(10px, 2.5vw, 22px); min-width: 0; break-inside: avoid;
    background: var(--panel); border: 1px solid var(--rule); border-radius: 12px;
  }
  section > h2:has(+ :not(.note)) { margin-bottom: 12px; }
  .columns { display: grid; gap: 22px 28px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr)); }
  .columns > * { min-width: 0; }

  .figures { display: flex; flex-wrap: wrap; gap: 14px 24px; margin: 0; }
  .figures > * { flex: 1 1 auto; }
  .figures dt { color: var(--muted); font-size: 0.85rem; }
  .figures dd { margin: 0; font-size: 1.45rem; font-weight: 650; letter-spacing: -0.02em; }

  .scroll { overflow-x: auto; }
  .data { width: 100%; border-collapse: collapse; }
  .data th, .data td { padding: 6px 8px; text-align: left; white-space: nowrap; }
  .data th { color: var(--muted); font-size: 0.85rem; font-weight: 500; }
  .data td { border-top: 1px solid var(--rule); }
  .data tr > :first-child { padding-left: 0; }
  .data tr > :last-child { padding-right: 0; }
  .data .right { text-align: right; }
  .data .wrap { white-space: normal; overflow-wrap: anywhere; min-width: 6em; }
  .data .gap { height: 14px; }
  .data td:has(.bar) { width: 30%; }
  .bar { display: block; width: 100%; min-width: 24px; }
  .bar span { display: block; height: 8px; border-radius: 2px; }
  .bar.signed { padding: 2px 0; background: linear-gradient(var(--muted) 0 0) center / 1px 100% no-repeat; }
  :is(.scroll, .scale, .chart, .heat, p:not(.note)) + p { margin: 8px 0 0; }
  @media (max-width: 520px) {
    .data th { white-space: normal; font-size: 0.72rem; }
    .data td:has(.bar) { width: 0; padding: 0; }
    .data .bar { display: none; }
    .data .wrap { min-width: 3em; }
    .data .card { margin-right: 0; padding: 0 0.12em; }
    .data { font-size: 0.8rem; }
    .data th, .data td { padding: 5px 4px; }
  }

  .card {
    display: inline-block; margin: 1px 2px 1px 0; padding: 0 0.28em; font-weight: 650; font-variant-emoji: text;
    background: var(--panel); border: 1px solid var(--rule); border-radius: 0.28em;
  }
  .c { color: var(--good); }
  .d { color: var(--series-0); }
  .h { color: var(--bad); }
  .s { color: var(--text); }

  .swatch { display: inline-block; width: 0.7em; height: 0.7em; margin-right: 0.45em; border-radius: 50%; }
  .legend { display: flex; flex-wrap: wrap; gap: 2px 18px; margin: 0 0 6px; padding: 0; list-style: none; }
  .chart { margin: 0; font-size: 0.85rem; }
  .chart > div { padding: 10px 16px 44px; }
  .chart > div > svg { display: block; width: 100%; height: clamp(200px, 32vw, 320px); }
  .chart svg { overflow: visible; }
  .chart text { fill: var(--muted); font-size: 12px; }
  .chart line { stroke: var(--rule); shape-rendering: crispEdges; }
  .chart line.zero { stroke: var(--muted); }
  .chart path { fill: none; stroke-width: 2; stroke-linejoin: round; vector-effect: non-scaling-stroke; }

  /* Both ends of a heat map are mid-tones, so that the text can be read on every cell. */
  :root { --low: #f0805f; --middle: #f3f0e9; --high: #589ff0; --empty: #f7f8fa; }
  @media (prefers-color-scheme: dark) { :root { --low: #b53f2a; --middle: #363b45; --high: #1d66cf; --empty: #1d232c; } }
  .heat { display: block; width: 100%; max-width: 620px; text-anchor: middle; fill: var(--text); }
  .heat rect { fill: color-mix(in oklab, var(--end) var(--mix), var(--middle)); }
  .heat .name { font-size: 11.5px; opacity: 0.8; }
  .heat .value { font-size: 13px; font-weight: 650; }
  .heat .empty rect { fill: var(--empty); }
  .heat .empty .name { opacity: 0.35; }
  .heat .marked rect, .heat g:not(.empty):hover rect { stroke: var(--text); stroke-width: 1.5; }
  .scale { display: flex; align-items: center; gap: 8px; margin: 8px 0 0; color: var(--muted); font-size: 0.85rem; }
  .scale span {
    flex: 0 1 160px; height: 8px; border-radius: 4px;
    background: linear-gradient(to right in oklab, var(--low), var(--middle), var(--high));
  }
`;
