// #region kept
const state = { cell: 0 };

function stepRight(): { cell: number } {
  state.cell += 1;
  return state;
}

console.log(JSON.stringify([stepRight(), stepRight(), stepRight()]));
// #endregion
