/** "0.4 kB", "1.5 MB". */
export function formatBytes(bytes: number): string {
  const [unit, size] =
    bytes < 1024 ** 2 ? ['kB', 1024] : bytes < 1024 ** 3 ? ['MB', 1024 ** 2] : ['GB', 1024 ** 3];
  return `${Math.max(0.1, Number((bytes / size).toFixed(1)))} ${unit}`;
}
