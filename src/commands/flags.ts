import { type Command, Option } from 'commander';
import { parseSettings, type StatedSettings } from '../settings/parse.ts';
import { describeSettings } from '../settings/schema.ts';

/** Gives a command a flag for each setting. The function that it returns reads those that were given. */
export function addSettingFlags(command: Command): () => StatedSettings {
  const flags = describeSettings().map(({ name, description, isSwitch, isList }) => {
    const option = new Option(isSwitch ? `--${name}` : `--${name} <value>`, description);
    if (isList) option.argParser((value, earlier?: string) => (earlier ? `${earlier}\n${value}` : value));
    command.addOption(option);
    if (isSwitch) command.addOption(new Option(`--no-${name}`).hideHelp());
    return { name, option };
  });
  return () => {
    const given = flags.map(({ name, option }) => [name, command.getOptionValue(option.attributeName())]);
    return parseSettings(
      Object.fromEntries(given.filter(([, value]) => value !== undefined && value !== '')),
      'Flag',
    );
  };
}
