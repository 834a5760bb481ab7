// #region lookup
const tools: Record<string, unknown> = { search: () => 'found' };

for (const name of ['search', 'delete_file', 'constructor', '__proto__']) {
  console.log(name.padEnd(12), typeof tools[name]);
}
// #endregion
