// #region twice
const changelog: string[] = [];

function append(line: string): 'ok' | 'timeout' {
  changelog.push(line);
  return changelog.length === 1 ? 'timeout' : 'ok'; // the first answer is lost on its way back
}

if (append('Fixed the fee.') === 'timeout') append('Fixed the fee.');
console.log(JSON.stringify(changelog));
// #endregion
