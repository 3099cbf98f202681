// Draws the HTML report from the verdict's data. All text goes in as text nodes, never as markup.
'use strict';

const report = JSON.parse(document.getElementById('data').textContent);
const filters = document.getElementById('filters');

const PAGE_ROWS = 50;
const OPEN_FINDINGS = 3;
const MAP_SIDE = 32;
const MAP_PIXELS = 128;
const TYPE_ORDER = 'sdczhb';
const GOOD_CHANGES = ['newly fixed', 'faster', 'newly run', 'passed'];
// Told apart with any kind of colour vision.
const COLOURS = ['#0072b2', '#9aa3b0', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00'];

// Building blocks

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(Boolean));
  return node;
}

function drawing(tag, attributes) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

function fill(id, ...children) {
  document.getElementById(id).replaceChildren(...children.flat().filter(Boolean));
}

const numberFormat = new Intl.NumberFormat('en');
const number = count => numberFormat.format(count);
const unique = values => [...new Set(values)];
const sum = cells => cells.reduce((total, cell) => total + cell.count, 0);
const faint = text => element('span', {className: 'faint'}, text);
const code = text => element('code', {}, text);
const row = (tag, cells) => element('tr', {}, cells.map(cell => element(tag, {}, cell)));

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

// Draws a long list a page at a time, which is what keeps the report quick.
function paged(container, items, draw, shown = 0) {
  const end = Math.min(items.length, shown + PAGE_ROWS);
  container.append(...items.slice(shown, end).map((item, i) => draw(item, shown + i)));
  if (end === items.length) return container;
  const more = element('button', {className: 'more'}, `Show more (${number(items.length - end)} left)`);
  more.onclick = () => {
    more.remove();
    paged(container, items, draw, end);
  };
  container.append(more);
  return container;
}

// The data, by routine, entry and type

function locate(command, id) {
  const [routine, escapedName, type = ''] = id.split('/');
  const entry = report.entries[command][`${routine}/${escapedName}/`];
  return {routine, type, name: entry?.name ?? escapedName, labels: entry?.labels ?? []};
}

for (const finding of report.findings) {
  finding.cells = Object.entries(finding.counts).map(
      ([start, count]) => ({...locate(finding.command, start), count, finding}));
  for (const listed of finding.cases) listed.where = locate(finding.command, listed.id);
}
for (const timing of report.timings) timing.where = locate('bench', timing.id);

const allCells = report.findings.flatMap(finding => finding.cells);
const typeRank = type => (TYPE_ORDER + type).indexOf(type);
const types = unique(allCells.map(cell => cell.type)).sort((a, b) => typeRank(a) - typeRank(b));

const isFailure = verdict => ['fail', 'crash', 'timeout', 'flaky'].includes(verdict);

function tone({change, blocks}) {
  if (blocks) return 'bad';
  if (GOOD_CHANGES.includes(change)) return 'good';
  return change === 'skipped' ? 'plain' : 'warn';
}

// Filters

const chosen = () => Object.fromEntries(new FormData(filters));

function fits(where, choice) {
  return (!choice.routine || where.routine === choice.routine) &&
         (!choice.type || where.type === choice.type) &&
         (!choice.label || where.labels.includes(choice.label));
}

function mentions(texts, choice) {
  const wanted = choice.text.trim().toLowerCase();
  return texts.some(text => text?.toLowerCase().includes(wanted));
}

function choose(values) {
  for (const [name, value] of Object.entries(values)) filters.elements[name].value = value;
  update();
}

function startFilters() {
  const choices = {
    routine: ['All routines', allCells.map(cell => cell.routine).sort()],
    type: ['All types', types],
    label: ['All labels', allCells.flatMap(cell => cell.labels).sort()],
    change: ['All outcomes', report.changes.map(({change}) => change)],
  };
  const linked = new URLSearchParams(location.hash.slice(1));
  for (const [name, [all, values]] of Object.entries(choices)) {
    filters.elements[name].append(new Option(all, ''),
                                  ...unique(values).map(value => new Option(value, value)));
  }
  for (const name of Object.keys(chosen())) filters.elements[name].value = linked.get(name) ?? '';
  filters.hidden = false;
  filters.oninput = update;
  filters.onsubmit = event => event.preventDefault();
  filters.onreset = () => choose({text: '', routine: '', type: '', label: '', change: ''});
}

// The verdict and the runs

function drawVerdict() {
  const isYes = report.verdict === 'yes';
  const subject = report.regressions_only ? 'upgrade' : 'release';
  const headline = !isYes                   ? `✗ NO: the ${subject} is blocked`
                   : report.regressions_only ? '✓ YES: no worse than the baseline'
                                             : '✓ YES: nothing blocks the release';
  document.title = `${headline} · ${report.candidate?.target ?? 'Blassay'}`;
  document.getElementById('verdict').className = isYes ? 'good' : 'bad';
  const tags = report.changes.map(item => element(
      'button', {className: `tag ${tone(item)}`, onclick: () => choose({change: item.change})},
      `${number(item.count)} ${item.change}`));
  fill('verdict', element('h1', {}, headline),
       paged(element('ul', {}), report.reasons, reason => element('li', {}, reason)),
       element('div', {className: 'tags'}, tags));
}

const sides = [
  {title: 'Baseline', run: report.baseline, state: 'before'},
  {title: 'Candidate', run: report.candidate, state: 'after'},
].filter(side => side.run);

function drawRuns() {
  const counts = run => ['passed', 'failed', 'skipped', 'known'].map(
      key => `${number(run[key])} ${key}`).join(', ');
  const facts = {
    Target: run => `${run.target} ${run.version}`,
    Library: run => run.library,
    'SHA-256': run => run.sha256.slice(0, 12),
    Device: run => run.devices.join(', '),
    ...sides.some(side => side.run.configurations.length) &&
        {Configurations: run => run.configurations.join(', ') || 'none'},
    Run: run => `${run.started}, seed ${run.seed}, ${run.files} ${run.files > 1 ? 'files' : 'file'}`,
    Cases: counts,
  };
  const rows = Object.entries(facts).map(([name, spell]) => {
    const values = sides.map(side => spell(side.run));
    const differs = name !== 'Run' && unique(values).length > 1;
    return element('tr', {className: differs ? 'differs' : ''}, element('th', {}, name),
                   values.map(value => element('td', {}, value)));
  });
  const heading = sides.length > 1 && row('th', ['', ...sides.map(side => side.title)]);
  const notes = report.notes.map(note => element('p', {className: 'faint'}, `Note: ${note}`));
  fill('runs', element('div', {className: 'card'},
                       sides.length && element('table', {}, heading, rows), notes));
}

// Routine × type

// A cell shows the first of these that it has. Only the candidate's cases can block.
const MARKS = [
  {mark: '✗', word: 'failed', tone: 'bad', has: (verdict, blocks) => blocks && isFailure(verdict)},
  {mark: '∅', word: 'gone', tone: 'bad', has: (verdict, blocks) => blocks && !verdict},
  {mark: '▲', word: 'blocking otherwise', tone: 'bad', has: (verdict, blocks) => blocks},
  {mark: '!', word: 'failed without blocking', tone: 'warn',
   has: verdict => isFailure(verdict) || verdict === 'known'},
  {mark: '✓', word: 'passed', tone: 'good', has: verdict => verdict === 'pass'},
  {mark: '–', word: 'skipped', tone: 'plain', has: verdict => verdict === 'skip'},
];

function matrixCell(cells, side) {
  const byMark = groupBy(cells, ({finding}) => MARKS.find(
      ({has}) => has(finding[side.state]?.verdict, side.state === 'after' && finding.blocks)));
  const marks = MARKS.filter(mark => byMark.has(mark));
  if (!marks.length) return '';
  const count = mark => number(sum(byMark.get(mark)));
  const {routine, type} = cells[0];
  return element('button', {
    className: marks[0].tone,
    title: marks.map(mark => `${count(mark)} ${mark.word}`).join(', '),
    onclick: () => choose({routine, type}),
  }, `${marks[0].mark} ${count(marks[0])}`);
}

// What blocks comes first, and what was only skipped comes last.
function gravity(cells) {
  if (cells.some(({finding}) => finding.blocks)) return 3;
  if (cells.some(({finding}) => !finding.ordinary)) return 2;
  return cells.some(({finding}) => finding.change !== 'skipped') ? 1 : 0;
}

function drawMatrix(choice) {
  const cells = allCells.filter(cell => fits(cell, choice));
  const columns = types.filter(type => cells.some(cell => cell.type === type));
  const routines = [...groupBy(cells, cell => cell.routine)].sort(
      ([a, ofA], [b, ofB]) => gravity(ofB) - gravity(ofA) || a.localeCompare(b));
  const rows = routines.map(([routine, own]) => {
    const byType = groupBy(own, cell => cell.type);
    const ofSide = side => columns.map(type => matrixCell(byType.get(type) ?? [], side));
    return row('td', sides.flatMap(side => [routine, ...ofSide(side)]));
  });
  const heading = row('th', sides.flatMap(side => [side.title, ...columns]));
  const legend = MARKS.map(({mark, word}) => `${mark} ${word}`).join('; ');
  fill('matrix', rows.length && [
    element('h2', {}, 'Routines and types'),
    element('div', {className: 'card'}, element('table', {}, heading, rows)),
    faint(`A cell counts its gravest cases: ${legend}. Click one to filter.`),
  ]);
}

// Groups of like cases

function drawMap({rows, cols, cells}) {
  const bands = size => Math.min(size, MAP_SIDE);
  // True to the output's shape, as far as a thin one stays visible.
  const pixels = size => Math.max(MAP_PIXELS / 6, MAP_PIXELS * size / Math.max(rows, cols));
  const picture = drawing('svg', {
    class: 'map',
    role: 'img',
    'aria-label': 'Where the wrong elements are',
    viewBox: `0 0 ${bands(cols)} ${bands(rows)}`,
    preserveAspectRatio: 'none',
    width: pixels(cols),
    height: pixels(rows),
  });
  String(cells).split(' ', MAP_SIDE).forEach((digits, y) => {
    for (let x = 0; x < MAP_SIDE; x++) {
      if (parseInt(digits, 16) >>> x & 1) picture.append(drawing('rect', {x, y, width: 1, height: 1}));
    }
  });
  return element('figure', {}, picture,
                 element('figcaption', {className: 'faint'}, `${rows} × ${cols}; red is wrong`));
}

function drawRerun(line) {
  const text = code(line);
  const copy = element('button', {}, 'Copy');
  copy.onclick = () => {
    getSelection().selectAllChildren(text);
    // Unlike navigator.clipboard, this also works on a page that came over plain HTTP.
    if (document.execCommand('copy')) copy.textContent = 'Copied';
  };
  return element('div', {className: 'rerun'}, text, copy);
}

const nameOf = ({id, configuration}) => configuration ? `${id} [${configuration}]` : id;

function drawCase(listed) {
  const words = element('div', {}, element('h3', {}, code(nameOf(listed))),
                        element('p', {}, listed.reason),
                        element('p', {className: 'faint'}, listed.where.name,
                                listed.place && `, at ${listed.place}`),
                        listed.rerun && drawRerun(listed.rerun));
  return element('div', {className: 'case'}, listed.map && drawMap(listed.map), words);
}

function drawCases(cases) {
  const view = element('div', {}, drawCase(cases[0]));
  if (cases.length === 1) return view;
  const list = element('div', {className: 'cases'});
  paged(list, cases, (listed, index) => {
    const button = element('button', {className: index ? '' : 'chosen'}, code(nameOf(listed)));
    button.onclick = () => {
      list.querySelector('.chosen').className = '';
      button.className = 'chosen';
      view.replaceChildren(drawCase(listed));
    };
    return button;
  });
  return [view, list];
}

function findingBody({finding, cells, cases}) {
  const entries = [...groupBy(cells, cell => cell.name)].map(
      ([name, own]) => `${name} (${number(sum(own))})`);
  const others = entries.splice(PAGE_ROWS).length;
  const unlisted = finding.count - finding.cases.length;
  return [
    finding.count > 1 && finding.traits.length &&
        element('p', {}, faint('All have '), code(finding.traits.join(', '))),
    element('p', {}, faint('In '), entries.join(', '), others && ` and ${number(others)} more`),
    finding.configurations && element(
        'p', {}, faint('Configurations: '),
        Object.entries(finding.configurations).map(([name, count]) => `${name} (${number(count)})`).join(', ')),
    cases.length && drawCases(cases),
    unlisted && element('p', {className: 'faint'},
                        `${number(unlisted)} cases are counted, but listed only in the results.`),
  ].flat().filter(Boolean);
}

function drawFinding(match, index) {
  const {finding, count} = match;
  const spell = state => state && [state.verdict, state.kinds.join(' + ')].filter(Boolean).join(': ');
  const [before, after] = [spell(finding.before), spell(finding.after)];
  const summary = element(
      'summary', {},
      element('span', {className: `tag ${tone(finding)}`}, `${number(count)} ${finding.change}`),
      element('b', {}, finding.routine), finding.command === 'bench' && faint('benchmark'),
      after !== 'pass' && element('span', {}, after),
      before && before !== after && faint(`was ${before}`));
  const details = element('details', {className: 'card finding'}, summary);
  details.ontoggle = () => {
    if (details.open && details.children.length === 1) details.append(...findingBody(match));
  };
  details.open = index < OPEN_FINDINGS && !finding.ordinary;
  details.ontoggle();
  return details;
}

function matchFinding(finding, choice) {
  let cells = finding.cells.filter(cell => fits(cell, choice));
  let cases = finding.cases.filter(listed => fits(listed.where, choice));
  if (!mentions([finding.routine, ...finding.after?.kinds ?? []], choice)) {
    cases = cases.filter(listed => mentions([nameOf(listed), listed.reason, listed.where.name], choice));
    cells = cases.map(listed => ({...listed.where, count: 1}));
  }
  return {finding, cells, cases, count: sum(cells)};
}

function drawFindings(choice) {
  const isUnfiltered = !Object.values(choice).some(Boolean);
  const findings = report.findings.filter(
      ({change}) => isUnfiltered ? change !== 'passed' : [change, ''].includes(choice.change));
  const matches = findings.map(finding => matchFinding(finding, choice)).filter(match => match.count);
  const isPartial = choice.text && findings.some(({count, cases}) => cases.length < count);
  fill('findings', element('h2', {}, 'Cases'),
       isPartial && element('p', {className: 'faint'}, 'The search sees only the listed cases.'),
       paged(element('div', {}), matches, drawFinding),
       !matches.length && faint(isUnfiltered ? 'No case failed, changed or was skipped.'
                                             : 'No case matches.'));
}

// Benchmarks

const contenders = unique([
  'candidate', 'baseline', ...report.timings.flatMap(({times}) => times.map(time => time.name))]);
const colourOf = name => COLOURS[contenders.indexOf(name) % COLOURS.length];

function coloured(className, name, style = {}) {
  const node = element('div', {className});
  Object.assign(node.style, {background: colourOf(name), ...style});
  return node;
}

function drawChart(timings) {
  // From this many operations a byte on, arithmetic sets the pace and not memory.
  const isComputeBound = timings.every(timing => timing.gflop_per_s >= 5 * timing.gb_per_s);
  const [key, unit] = isComputeBound ? ['gflop_per_s', 'GFLOP/s'] : ['gb_per_s', 'GB/s'];
  const rate = (timing, time) => timing[key] * timing.times[0].seconds / time.seconds;
  const spell = value => `${number(Number(value.toPrecision(3)))} ${unit}`;
  const highest = Math.max(...timings.flatMap(timing => timing.times.map(time => rate(timing, time))));
  const drawRow = timing => {
    const bars = timing.times.map(time => Object.assign(
        coloured('bar', time.name, {width: `${100 * rate(timing, time) / highest}%`}),
        {title: `${time.name}: ${spell(rate(timing, time))}, spread ${(100 * time.spread).toFixed(1)}%`}));
    const [own, other] = timing.times;
    const ratio = other?.name === 'baseline' && `${(other.seconds / own.seconds).toFixed(2)}×`;
    const tag = ratio && element('span', {className: timing.slower ? 'tag bad' : 'tag plain'},
                                 timing.slower ? `▼ ${ratio}` : ratio);
    return row('td', [code(nameOf(timing).split('/').slice(2).join('/')), bars, spell(timing[key]), tag]);
  };
  const names = unique(timings.flatMap(({times}) => times.map(time => time.name)));
  const {routine, name} = timings[0].where;
  return element('div', {className: 'card'},
                 element('h3', {}, `${routine}: ${name}`,
                         names.flatMap(each => [coloured('swatch', each), faint(each)])),
                 paged(element('table', {className: 'chart'}), timings, drawRow));
}

function drawBenchmarks(choice) {
  const timings = report.timings.filter(
      ({id, where, slower}) => fits(where, choice) && mentions([id, where.name], choice) &&
                               (slower || choice.change !== 'slower'));
  const charts = [...groupBy(timings, ({where}) => `${where.routine}/${where.name}`).values()];
  fill('benchmarks', charts.length && [
    element('h2', {}, 'Benchmarks'),
    element('p', {className: 'faint'}, 'A longer bar is faster.',
            report.baseline && ' The ratio is to the speed of the baseline.'),
    paged(element('div', {}), charts, drawChart),
  ]);
}

function update() {
  const choice = chosen();
  drawMatrix(choice);
  drawFindings(choice);
  drawBenchmarks(choice);
  const link = new URLSearchParams(Object.entries(choice).filter(([, value]) => value));
  if (location.hash.slice(1) !== String(link)) history.replaceState(null, '', `#${link}`);
}

drawVerdict();
drawRuns();
startFilters();
update();
