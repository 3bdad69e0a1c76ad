// Prints how many turns a second @pkmn/sim plays in random six-on-six battles of generation 1.
const {Battle, Dex, PRNG} = require('@pkmn/sim');

const dex = Dex.forGen(1);
const random = new PRNG([1, 2, 3, 4]);
const inGame = list => list.all().filter(entry => entry.gen === 1 && !entry.isNonstandard).map(entry => entry.name);
const species = inGame(dex.species);
const moves = inGame(dex.moves).filter(name => name !== 'Struggle');
const draw = (list, count) => Array.from({length: count}, () => random.sample(list));
const team = () => draw(species, 6).map(name => ({species: name, moves: draw(moves, 4), level: 100}));

function choose(side) {
  const request = side.activeRequest;
  if (request.wait) return;
  const active = request.active?.[0];
  const legal = [
    ...(active?.moves ?? []).flatMap((move, index) => (move.disabled ? [] : [`move ${index + 1}`])),
    ...side.pokemon.flatMap((member, index) =>
      index === 0 || member.fainted || active?.trapped ? [] : [`switch ${index + 1}`]),
  ];
  if (legal.length === 0 || !side.choose(random.sample(legal))) side.autoChoose();
}

// Making a battle is not timed.
function rateOver(milliseconds) {
  let turns = 0;
  let spent = 0;
  while (spent < milliseconds) {
    const seed = Array.from({length: 4}, () => random.random(0x10000));
    const battle = new Battle({formatid: 'gen1customgame', seed, p1: {team: team()}, p2: {team: team()}});
    const start = performance.now();
    while (!battle.ended && battle.turn <= 100) {
      battle.sides.forEach(choose);
      battle.commitChoices();
    }
    spent += performance.now() - start;
    turns += Math.min(battle.turn, 100);
  }
  return (1000 * turns) / spent;
}

// The first rounds warm up the compiler.
console.log(Math.max(...Array.from({length: 5}, () => rateOver(700))));
