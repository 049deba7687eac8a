import { Option, type Command } from 'commander';
import type { Strictness } from '../../core/export/export-problems';
import { Engine } from '../../engine/engine';
import { exportProject } from '../../engine/export/export-project';
import { fromNativePath } from '../../engine/files/native-path';
import { loadProject } from '../../engine/project-file';
import { checkResult, exportResult } from '../export-result';
import { addReportOptions, type Result } from '../reporter';
import { runCommand, type Run } from '../run-command';

interface ExportFlags extends Strictness {
  readonly watch?: true;
  readonly check?: true;
}

const EXAMPLES = `
Examples:
  spritey export game.spritey
  spritey export game.spritey --watch
  spritey export game.spritey --check --strict     in CI: fail if the committed sheets are stale`;

async function exportCommand(file: string, flags: ExportFlags, run: Run): Promise<Result | undefined> {
  const path = fromNativePath(file);
  const { watch, check, skipMissing, skipBad, strict } = flags;
  const options = { ...run.task, check, skipMissing, skipBad, strict, protect: [path] };
  if (watch) {
    const { watchProject } = await import('../watch-project');
    await watchProject(path, options, run);
    return undefined;
  }
  const report = await exportProject(await loadProject(path), new Engine(), options);
  return check ? checkResult(report) : exportResult(report);
}

export function addExportCommand(program: Command): void {
  const command = program
    .command('export')
    .description("write a project's export targets, as the editor does")
    .argument('<project.spritey>', 'it is read, and never rewritten')
    .option('-w, --watch', 'export again whenever the project or its images change')
    .addOption(new Option('--check', 'write nothing, and exit 1 if the outputs are stale').conflicts('watch'))
    .option('--skip-missing', 'leave out sprites whose files are gone, with a warning')
    .option('--skip-bad', 'leave out unreadable files, with a warning')
    .option('--strict', 'make every warning an error')
    .addHelpText('after', EXAMPLES);
  addReportOptions(command).action((file: string, flags: ExportFlags) =>
    runCommand(command, (run) => exportCommand(file, flags, run)),
  );
}
