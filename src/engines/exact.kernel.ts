export { playRankSet, startBoardWalk } from './board-walk/board-walk.kernel';
export { SUIT_MAPS } from './board-walk/runouts.kernel';
export { setWalkTurn } from './board-walk/turns.kernel';
export { playAlikeDeals, setRun } from './deal-walk/alike-deals.kernel';
export { playEveryBoard } from './deal-walk/deal-walk.kernel';
