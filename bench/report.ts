export const times = (ratio: number) => `${ratio.toFixed(2)}x`;
export const whole = (value: number) => Math.round(value).toLocaleString('en-US');

export function printTable(title: string, heads: string[], rows: string[][]): void {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const rule = heads.map((_, column) => (column === 0 ? '---' : '--:'));
  console.log([`## ${title}`, '', line(heads), line(rule), ...rows.map(line), ''].join('\n'));
}
