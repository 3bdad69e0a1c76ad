// Prints how many damage calculations a second @smogon/calc makes in generation 1.
const {calculate, Generations, Move, Pokemon} = require('@smogon/calc');

const gen = Generations.get(1);
const creatures = [...gen.species].map(species => new Pokemon(gen, species.name));
const attacks = [...gen.moves].filter(move => move.basePower > 1).map(move => new Move(gen, move.name));

function rateOver(milliseconds) {
  const start = performance.now();
  let count = 0;
  while (performance.now() - start < milliseconds) {
    for (const attack of attacks) {
      calculate(gen, creatures[count % creatures.length], creatures[(7 * count) % creatures.length], attack);
      count++;
    }
  }
  return (1000 * count) / (performance.now() - start);
}

// The first rounds warm up the compiler.
console.log(Math.max(...Array.from({length: 5}, () => rateOver(300))));
