package dev.wakeline.cli;

import static java.util.stream.Collectors.joining;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = {
      "Print the script that completes commands, options and tables' names in bash and zsh.",
      "Put this in ~/.bashrc or ~/.zshrc: source <(wakeline completion)"
    })
final class CompletionCommand extends Subcommand {
  /** Goes round picocli's function, which knows only what is fixed. */
  private static final String NAMES =
      """
      _complete_wakeline_names() {
        _complete_wakeline "$@"
        local word=${COMP_WORDS[COMP_CWORD]} found
        [[ $COMP_CWORD -gt 1 && -n $word && $word != -* && ${COMP_WORDS[COMP_CWORD-1]} != -* ]] || return 0
        case ${COMP_WORDS[1]} in
          %s)
            while IFS= read -r found; do
              COMPREPLY+=("$(printf %%q "$found")")
            done < <("${COMP_WORDS[0]}" names -- "$word" 2>/dev/null)
            ;;
        esac
      }
      complete -F _complete_wakeline_names -o default wakeline
      """;

  @Override
  void run() {
    CommandLine wakeline = Wakeline.commandLine();
    out().println(AutoComplete.bash("wakeline", wakeline));
    out()
        .print(
            NAMES.formatted(
                wakeline.getSubcommands().values().stream()
                    .filter(CompletionCommand::takesADataset)
                    .map(CommandLine::getCommandName)
                    .collect(joining(" | "))));
    out().flush();
  }

  private static boolean takesADataset(CommandLine command) {
    return command.getCommandSpec().positionalParameters().stream()
            .anyMatch(it -> String.join(" ", it.description()).contains(DatasetNames.HELP))
        || command.getSubcommands().values().stream().anyMatch(CompletionCommand::takesADataset);
  }
}
