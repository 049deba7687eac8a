import { Option, type Command } from 'commander';
import { Call } from '../../api/call/call';
import { atlasesReport } from '../../api/call/report';
import {
  EXPORT_RULES,
  PROJECT_RULES,
  runExport,
  type ExportProjectOptions,
  type ProjectOptions,
} from '../../api/export/export-project';
import { isUpToDate } from '../../core/export/export-report';
import { counted } from '../../core/notice';
import { AS_FLAGS, repeated, typedOptions } from '../flags';
import { addReportOptions, exportResult, type Reporter, type Result } from '../reporter';
import { runCommand } from '../run-command';

interface ExportFlags extends ExportProjectOptions {
  readonly watch?: true;
}

const EXAMPLES = `
Examples:
  spritey export game.spritey
  spritey export game.spritey --sheet hero --sheet ui
  spritey export game.spritey menus.spritey --watch
  spritey export game.spritey --check --strict     in CI: fail if the committed sheets are stale`;

async function exportOnce(options: ExportProjectOptions): Promise<Result> {
  const exported = await runExport(Call.begin(options, EXPORT_RULES, AS_FLAGS), options);
  if (!options.check) return exportResult(exported);
  const lines = isUpToDate(exported) ? [`${counted(exported.unchanged.length, 'file')} up to date`] : [];
  return { report: atlasesReport(exported), lines };
}

async function exportUntilCancelled(options: ProjectOptions, reporter: Reporter): Promise<undefined> {
  const call = Call.begin(options, PROJECT_RULES, AS_FLAGS);
  const { runWatch } = await import('../../api/export/watch-project');
  const { closed } = await runWatch(call, options, {
    onExport: (exported) => reporter.report(exportResult(exported)),
    onFailure: (error) => reporter.failure(error),
    onNotice: (notice) => reporter.notice(notice),
  });
  reporter.say('Watching for changes. Ctrl+C stops.');
  await closed;
}

export function addExportCommand(program: Command): void {
  const command = program
    .command('export')
    .description("write a project's export targets, as the editor does")
    .argument('<project.spritey...>', 'they are read, and never rewritten')
    .option('--sheet <name>', 'export only this sheet; repeatable', repeated)
    .option('-w, --watch', 'export again whenever the project or its images change')
    .addOption(new Option('--check', 'write nothing, and exit 1 if the outputs are stale').conflicts('watch'))
    .option('--skip-missing', 'leave out sprites whose files are gone, with a warning')
    .option('--skip-bad', 'leave out unreadable files, with a warning')
    .option('--strict', 'make every warning an error')
    .option('--force', "replace files that are not Spritey's")
    .addHelpText('after', EXAMPLES);
  addReportOptions(command).action((project: string[]) =>
    runCommand(command, ({ task, reporter }) => {
      const { watch, ...options } = { ...typedOptions<ExportFlags>(command), ...task, project };
      return watch ? exportUntilCancelled(options, reporter) : exportOnce(options);
    }),
  );
}
