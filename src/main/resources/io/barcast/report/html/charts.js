
// Draws each element that has a data-chart attribute, which holds a Chart as JSON.
const charts = (() => {
  'use strict';
  const drawn = new Map();
  const present = value => value != null;

  function colour(ink) {
    const probe = document.body.appendChild(Object.assign(document.createElement('i'), {className: ink}));
    const value = getComputedStyle(probe).color;
    probe.remove();
    return value;
  }

  const faded = (rgb, alpha) => rgb.replace(')', `, ${alpha})`);

  function format(unit, value) {
    const percent = unit === 'percent';
    const digits = percent || Math.abs(value) >= 10 ? 2 : 5;
    // Adding zero turns a negative zero into a plain one.
    return (value + 0).toLocaleString('en-US', {style: percent ? 'percent' : 'decimal', maximumFractionDigits: digits});
  }

  function drawAreas(plot, areas, colours) {
    const {ctx} = plot;
    const x = value => plot.valToPos(value, 'x', true);
    const y = value => plot.valToPos(value, 'y', true);
    for (const area of areas) {
      const isLine = area.low.every((low, i) => low === area.high[i]);
      const points = area.x.length > 1 ? area.x.map((at, i) => [at, i]) : [[area.x[0] - .18, 0], [area.x[0] + .18, 0]];
      ctx.beginPath();
      points.forEach(([at, i]) => ctx.lineTo(x(at), y(area.high[i])));
      if (isLine) {
        ctx.strokeStyle = colours(area.ink);
        ctx.lineWidth = 1.5 * devicePixelRatio;
        ctx.stroke();
      } else {
        points.reverse().forEach(([at, i]) => ctx.lineTo(x(at), y(area.low[i])));
        ctx.fillStyle = faded(colours(area.ink), .17);
        ctx.fill();
      }
    }
  }

  function drawCandles(plot, {open, high, low, close}, colours) {
    const {ctx} = plot;
    const y = value => Math.round(plot.valToPos(value, 'y', true));
    const wick = Math.round(devicePixelRatio);
    const spacing = plot.valToPos(1, 'x', true) - plot.valToPos(0, 'x', true);
    const side = Math.min(Math.floor(spacing * .3), 6 * wick);
    open.forEach((_, i) => {
      const x = Math.round(plot.valToPos(i, 'x', true));
      const top = y(Math.max(open[i], close[i]));
      ctx.fillStyle = colours(close[i] >= open[i] ? 'green' : 'red');
      ctx.fillRect(x, y(high[i]), wick, y(low[i]) - y(high[i]));
      ctx.fillRect(x - side, top, 2 * side + wick, Math.max(y(Math.min(open[i], close[i])) - top, wick));
    });
  }

  // uPlot scales to its own series alone, and areas and candles are not among them.
  function extent(chart, from, to) {
    const all = chart.x.values;
    const columns = [
      ...chart.lines.map(line => [all, line.y]),
      ...chart.areas.flatMap(area => [[area.x, area.low], [area.x, area.high]]),
      ...(chart.candles ? [[all, chart.candles.low], [all, chart.candles.high]] : []),
    ];
    const values = columns.flatMap(([x, y]) => y.filter((value, i) => present(value) && x[i] >= from && x[i] <= to));
    const least = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
    const most = values.reduce((a, b) => Math.max(a, b), values[0] ?? 0);
    const margin = (most - least || Math.abs(most) || .01) * .06;
    return [least - margin, most + margin];
  }

  function valuesAt(chart, index) {
    const at = chart.x.values[index];
    const text = value => format(chart.unit, value);
    const rows = [chart.x.labels?.[index] ?? `${chart.x.name}: ${format(chart.x.unit, at)}`];
    for (const [name, prices] of Object.entries(chart.candles ?? {})) {
      if (present(prices[index])) rows.push(`${name}: ${text(prices[index])}`);
    }
    for (const line of chart.lines) {
      if (present(line.y[index])) rows.push(`${line.name}: ${text(line.y[index])}`);
    }
    for (const {name, x, low, high} of chart.areas) {
      const i = x.indexOf(at);
      if (i >= 0) rows.push(`${name}: ${[...new Set([text(low[i]), text(high[i])])].join(' to ')}`);
    }
    return rows.join('\n');
  }

  function series(line, colours) {
    const stroke = colours(line.ink);
    const dots = line.stroke === 'dots';
    return {
      stroke,
      width: line.stroke === 'dashed' ? 1.25 : 1.75,
      spanGaps: true,
      dash: line.stroke === 'dashed' ? [5 * devicePixelRatio, 4 * devicePixelRatio] : undefined,
      fill: line.stroke === 'filled' ? faded(stroke, .15) : undefined,
      fillTo: 0,
      paths: dots ? () => null : undefined,
      points: {show: dots || line.stroke === 'marked' || line.y.length === 1, size: dots ? 10 : 6, fill: stroke},
    };
  }

  function axes(chart, colours) {
    const font = `12px ${getComputedStyle(document.body).fontFamily}`;
    const common = {stroke: colours('quiet'), font, ticks: {show: false}, grid: {stroke: colours('rule'), width: 1}};
    const {labels, name, unit, values} = chart.x;
    const widest = texts => (texts ?? []).reduce((most, text) => Math.max(most, text.length), 0) * 7;
    const whole = values.every(Number.isInteger) ? [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8].flatMap(n => [n, 2 * n, 5 * n]) : null;
    return [
      {
        ...common,
        ...(whole && {incrs: whole}),
        ...(name && {label: name, labelFont: font, labelSize: 18}),
        grid: {show: false},
        size: 28,
        space: labels ? widest(labels) * (values.length > 12 ? 1.4 : .8) : 60,
        values: (_, ticks) => ticks.map(tick => labels ? labels[tick] ?? '' : format(unit, tick)),
      },
      {...common, space: 40, size: (_, texts) => widest(texts) + 14, values: (_, ticks) => ticks.map(tick => format(chart.unit, tick))},
    ];
  }

  function draw(element) {
    const chart = JSON.parse(element.dataset.chart);
    const inks = {};
    const colours = ink => inks[ink] ??= colour(ink);
    const readout = Object.assign(document.createElement('div'), {className: 'readout', ariaLive: 'polite'});
    const xs = chart.x.values;
    const margin = chart.x.labels || xs.length === 1 ? .5 : (xs.at(-1) - xs[0]) * .02;
    const clipped = work => plot => {
      const {ctx, bbox} = plot;
      ctx.save();
      ctx.setLineDash([]);
      ctx.beginPath();
      ctx.rect(bbox.left, bbox.top, bbox.width, bbox.height);
      ctx.clip();
      work(plot);
      ctx.restore();
    };
    const hidden = chart.candles ? [chart.candles.close] : [];
    const plot = new uPlot({
      width: element.clientWidth,
      height: element.clientHeight,
      padding: [8, chart.x.labels?.length > 12 ? 3.6 * chart.x.labels[0].length : 12, 0, 0],
      legend: {show: false},
      cursor: {y: false, points: {show: false}},
      scales: {
        x: {time: false, range: (_, from, to) => [Math.max(from, xs[0]) - margin, Math.min(to, xs.at(-1)) + margin]},
        y: {range: self => extent(chart, ...self.series[0].idxs.map(index => xs[index]))},
      },
      axes: axes(chart, colours),
      series: [{}, ...chart.lines.map(line => series(line, colours)), ...hidden.map(() => ({paths: () => null, points: {show: false}}))],
      hooks: {
        drawAxes: [clipped(self => drawAreas(self, chart.areas, colours))],
        draw: chart.candles ? [clipped(self => drawCandles(self, chart.candles, colours))] : [],
        setCursor: [({cursor, over}) => {
          readout.textContent = present(cursor.idx) ? valuesAt(chart, cursor.idx) : '';
          const left = cursor.left > over.clientWidth / 2 ? cursor.left - readout.offsetWidth - 12 : cursor.left + 12;
          readout.style.left = `${Math.max(left, -40)}px`;
        }],
      },
    }, [xs, ...chart.lines.map(line => line.y), ...hidden], element);
    plot.over.append(readout);
    element.onblur = () => plot.setCursor({left: -10, top: -10});
    element.onkeydown = event => {
      const now = plot.cursor.idx ?? xs.length;
      const wanted = {ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: xs.length}[event.key];
      if (present(wanted)) {
        event.preventDefault();
        plot.setCursor({left: plot.valToPos(xs[Math.min(Math.max(wanted, 0), xs.length - 1)], 'x'), top: 10});
      }
    };
    return plot;
  }

  // A chart is first drawn when it has a size, which one in a folded card does not.
  const sizes = new ResizeObserver(entries => entries.forEach(({target}) => {
    if (target.clientWidth === 0) return;
    if (drawn.get(target)) drawn.get(target).setSize({width: target.clientWidth, height: target.clientHeight});
    else drawn.set(target, draw(target));
  }));

  function forget(element) {
    sizes.unobserve(element);
    drawn.get(element)?.destroy();
    drawn.delete(element);
  }

  // Takes in the charts that have entered the page, and lets go of those that have left it.
  function update() {
    [...drawn.keys()].filter(element => !element.isConnected).forEach(forget);
    for (const element of document.querySelectorAll('[data-chart]')) {
      if (!drawn.has(element)) {
        drawn.set(element, null);
        sizes.observe(element);
      }
    }
  }

  function recolour() {
    [...drawn.keys()].forEach(forget);
    update();
  }

  addEventListener('DOMContentLoaded', update);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', recolour);
  return {update, recolour};
})();
