// Prints one damage figure from @smogon/calc. The whole process is timed.
const {calculate, Move, Pokemon} = require('@smogon/calc');

console.log(calculate(1, new Pokemon(1, 'Gengar'), new Pokemon(1, 'Chansey'), new Move(1, 'Thunderbolt')).range()[1]);
