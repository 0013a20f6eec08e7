// The peer of `breaker check`.
//   node zxcvbn.js sample N     prints N seeded passwords of mixed kinds
//   node zxcvbn.js check        prints zxcvbn's verdict on each line of stdin
//   node zxcvbn.js agree A B    prints how many scores two such outputs share
const fs = require('fs');
const lines = (file) => fs.readFileSync(file, 'utf8').trimEnd().split('\n');

function sample(count) {
  let state = 1;
  const below = (n) => (state = (state * 48271) % 2147483647) % n;
  const pick = (items) => items[below(items.length)];
  const times = (n, make) => Array.from({length: n}, make);
  const dictionary = lines('/usr/share/dict/american-english').filter((w) => /^[a-z]{3,10}$/.test(w));
  const lists = require('zxcvbn/lib/frequency_lists');
  const word = () => pick(dictionary);
  const title = (w) => w[0].toUpperCase() + w.slice(1);
  const slice = (text) => text.substr(below(text.length - 3), 4 + below(6));
  const kinds = [
    word,
    () => pick(lists.passwords),
    () => title(word()) + below(1000) + pick(['', '!', '?']),
    () => title(pick(lists.female_names)) + (1950 + below(70)),
    () => word().replace(/[aeios]/g, (c) => ({a: '4', e: '3', i: '1', o: '0', s: '5'})[c]),
    () => [...word()].reverse().join(''),
    () => times(2 + below(3), word).join(pick(['', '-', ' '])),
    () => slice(pick(['qwertyuiop', 'asdfghjkl;', '1qaz2wsx3edc', 'abcdefghijklm'])) + pick(['', word()]),
    () => word().slice(0, 3).repeat(2 + below(3)),
    () => [1 + below(28), 1 + below(12), 1950 + below(70)].join(pick(['', '/', '-', '.'])),
    () => times(6 + below(10), () => String.fromCharCode(33 + below(94))).join(''),
  ];
  return times(count, () => pick(kinds)());
}

const [task, ...args] = process.argv.slice(2);
if (task === 'sample') {
  console.log(sample(Number(args[0])).join('\n'));
} else if (task === 'check') {
  const zxcvbn = require('zxcvbn');
  const verdicts = lines(0).map((password) => zxcvbn(password));
  console.log(verdicts.map(({score, guesses_log10, feedback}) => JSON.stringify({score, guesses_log10, feedback})).join('\n'));
} else {
  const [a, b] = args.map((file) => lines(file).map((line) => JSON.parse(line).score));
  console.log(`${a.filter((score, i) => score === b[i]).length} of ${a.length}`);
}
