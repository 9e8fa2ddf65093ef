# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_cyx_global_optspecs
    string join \n h/help V/version
end

function __fish_cyx_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_cyx_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_cyx_using_subcommand
    set -l cmd (__fish_cyx_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c cyx -n "__fish_cyx_needs_command" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_needs_command" -s V -l version -d 'Print version'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "fix" -d 'Run a fix for the last failure, in your own shell'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "why" -d 'Explain the last failure in full, or why it got no banner'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "repair" -d 'Set a project up and apply fixes until a command passes'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "ask" -d 'Hand the last failure, or any task, to an agent'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "doctor" -d 'Check the set-up, and say how to mend it'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "help" -d 'Show how to start, or explain one command'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "setup" -d 'Start cyx in every new terminal, or add its hook to a coding agent'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "shell" -d 'Open your own shell, with a fix after each failed command'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "hook" -d 'Print the code that starts cyx from an rc file'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "config" -d 'Show or change the settings'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "completions" -d 'Print tab completions for a shell'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "update" -d 'Replace this cyx with the newest release at `release_url`'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "run" -d 'Run one command, and show a fix if it fails'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "explain" -d 'Diagnose output that is piped in, or a saved CI log'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "mute" -d 'Silence a pattern, in every terminal'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "patterns" -d 'Browse, write and test patterns'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "packs" -d 'Add and remove packs of patterns'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "init" -d 'Create .cyx/, for the patterns that this project\'s team shares'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "trust" -d 'Show what this project\'s .cyx/ would enable, and enable it'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "undo" -d 'Take back the file changes of the agent\'s last turn'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "sessions" -d 'List, export, delete or prune conversations with the agent'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "providers" -d 'List model providers, and add or remove their keys'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "models" -d 'List models with their context size, price and readiness'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "loop" -d 'Let the agent work in passes, until a check passes or the work is done'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "review" -d 'Review a diff or some paths, or audit the whole tree, in a way that can be repeated'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "learn" -d 'Review the patterns that cyx has learned from your fixes'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "recall" -d 'Search the failures that were solved before'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "memory" -d 'Add, search and erase what the agent remembers'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "state" -d 'Show, compare or revert the agent\'s working state'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "dream" -d 'Merge duplicate patterns and memories, flag stale ones, and prune'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "import" -d 'Bring in patterns and memories from CyxCode or codexfi'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "audit" -d 'List what cyx has matched, missed, learned and spent'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "report" -d 'Sum up the fixes that worked, unsolved failures and cost'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "dashboard" -d 'Show the report, the patterns and this project\'s memory in the browser'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "agent-hook" -d 'Answer a coding agent\'s tool event with the fix for its failed command'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "mcp" -d 'Offer cyx\'s tools to other agents, or check the MCP servers that cyx\'s agent uses'
complete -c cyx -n "__fish_cyx_needs_command" -f -a "acp" -d 'Be an editor\'s agent, over the Agent Client Protocol on standard input and output'
complete -c cyx -n "__fish_cyx_using_subcommand fix" -s y -l yes -d 'Do not ask'
complete -c cyx -n "__fish_cyx_using_subcommand fix" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand why" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand why" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand repair" -l allow -d 'With --yes, do not ask about steps that need root or install outside the project either' -r -f -a "system\t''"
complete -c cyx -n "__fish_cyx_using_subcommand repair" -l max-steps -d 'Stop after this many steps' -r
complete -c cyx -n "__fish_cyx_using_subcommand repair" -s y -l yes -d 'Do not ask about safe steps that rest on no guess'
complete -c cyx -n "__fish_cyx_using_subcommand repair" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand repair" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand ask" -s m -l model -d 'The model, as PROVIDER/MODEL' -r
complete -c cyx -n "__fish_cyx_using_subcommand ask" -l mode -d 'What needs approval' -r -f -a "normal\t'Ask before edits, the web, and commands that do more than read'
accept-edits\t'Change the project\'s files without asking'
plan\t'Only read'
bypass\t'Do not ask, and use no sandbox'"
complete -c cyx -n "__fish_cyx_using_subcommand ask" -l effort -l reasoning-budget -d 'How much the model may reason: none, minimal, low, medium, high, xhigh, max, or a number of tokens' -r
complete -c cyx -n "__fish_cyx_using_subcommand ask" -s r -l resume -d 'Go on with a conversation from `cyx sessions list`' -r
complete -c cyx -n "__fish_cyx_using_subcommand ask" -l max-turns -d 'Stop after this many calls to the model' -r
complete -c cyx -n "__fish_cyx_using_subcommand ask" -l via -d 'Hand it to another agent: claude, codex, cursor, gemini, opencode, or one of [engines]' -r
complete -c cyx -n "__fish_cyx_using_subcommand ask" -s c -l continue -d 'Go on with this project\'s last conversation'
complete -c cyx -n "__fish_cyx_using_subcommand ask" -s p -l print -d 'Print the answer and end; what needs approval is denied'
complete -c cyx -n "__fish_cyx_using_subcommand ask" -s q -l quiet -d 'As --print, without the activity on standard error'
complete -c cyx -n "__fish_cyx_using_subcommand ask" -l json -d 'As --print, with each event as a line of JSON; the last has the answer and its usage'
complete -c cyx -n "__fish_cyx_using_subcommand ask" -l command -d 'Print one command that does what the prompt says, from one request with no agent; it is not run'
complete -c cyx -n "__fish_cyx_using_subcommand ask" -l no-patterns -d 'Do not try patterns on the agent\'s failed commands'
complete -c cyx -n "__fish_cyx_using_subcommand ask" -l dry-run -d 'Print the first request instead of sending it'
complete -c cyx -n "__fish_cyx_using_subcommand ask" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand doctor" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand doctor" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand help" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand setup" -l remove -d 'Take it out again'
complete -c cyx -n "__fish_cyx_using_subcommand setup" -l dry-run -d 'Show the change to an agent\'s settings, and make none'
complete -c cyx -n "__fish_cyx_using_subcommand setup" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand shell" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand hook" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand config; and not __fish_seen_subcommand_from show get set unset path" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand config; and not __fish_seen_subcommand_from show get set unset path" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand config; and not __fish_seen_subcommand_from show get set unset path" -f -a "show" -d 'Show every setting (the default)'
complete -c cyx -n "__fish_cyx_using_subcommand config; and not __fish_seen_subcommand_from show get set unset path" -f -a "get" -d 'Print one setting'
complete -c cyx -n "__fish_cyx_using_subcommand config; and not __fish_seen_subcommand_from show get set unset path" -f -a "set" -d 'Change one setting'
complete -c cyx -n "__fish_cyx_using_subcommand config; and not __fish_seen_subcommand_from show get set unset path" -f -a "unset" -d 'Give one setting its default again'
complete -c cyx -n "__fish_cyx_using_subcommand config; and not __fish_seen_subcommand_from show get set unset path" -f -a "path" -d 'Print where the file is'
complete -c cyx -n "__fish_cyx_using_subcommand config; and __fish_seen_subcommand_from show" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand config; and __fish_seen_subcommand_from show" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand config; and __fish_seen_subcommand_from get" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand config; and __fish_seen_subcommand_from get" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand config; and __fish_seen_subcommand_from set" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand config; and __fish_seen_subcommand_from set" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand config; and __fish_seen_subcommand_from unset" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand config; and __fish_seen_subcommand_from unset" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand config; and __fish_seen_subcommand_from path" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand config; and __fish_seen_subcommand_from path" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand completions" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand update" -l check -d 'Only say whether there is a newer one'
complete -c cyx -n "__fish_cyx_using_subcommand update" -l json -d 'With --check, print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand update" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand run" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand explain" -l command -d 'The command that failed' -r
complete -c cyx -n "__fish_cyx_using_subcommand explain" -l exit-code -d 'Its exit status; 1 if only the command is given' -r
complete -c cyx -n "__fish_cyx_using_subcommand explain" -l shell -d 'The shell to write fixes for; $SHELL if left out' -r -f -a "bash\t''
zsh\t''
fish\t''"
complete -c cyx -n "__fish_cyx_using_subcommand explain" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand explain" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand mute" -l undo -d 'Let the pattern speak again; the one muted last if no ID is given'
complete -c cyx -n "__fish_cyx_using_subcommand mute" -l list -d 'List the muted patterns'
complete -c cyx -n "__fish_cyx_using_subcommand mute" -l json -d 'Print the list as JSON'
complete -c cyx -n "__fish_cyx_using_subcommand mute" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and not __fish_seen_subcommand_from list show search new test" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and not __fish_seen_subcommand_from list show search new test" -f -a "list" -d 'List the patterns that apply here'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and not __fish_seen_subcommand_from list show search new test" -f -a "show" -d 'Print one pattern as YAML'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and not __fish_seen_subcommand_from list show search new test" -f -a "search" -d 'Find the pattern that answers an error, or patterns by words'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and not __fish_seen_subcommand_from list show search new test" -f -a "new" -d 'Draft a pattern, with its example, from the last failure'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and not __fish_seen_subcommand_from list show search new test" -f -a "test" -d 'Run patterns\' examples and near misses, and lint them'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from list" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from show" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from show" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from search" -l limit -d 'How many to a page; 20 if left out, and all for --json without --page' -r
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from search" -l page -d 'Which page; the first if left out' -r
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from search" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from search" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from new" -l fix -d 'The command that mends the failure, without the retry' -r
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from new" -l command -d 'Draft from this command, whose output is piped in' -r
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from new" -l exit-code -d 'The exit status of --command' -r
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from new" -l project -d 'Put it in the project\'s .cyx/patterns/, for the team'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from new" -l dry-run -d 'Only print it'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from new" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from test" -l only -d 'Only ids that start with this' -r
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from test" -l built-in -d 'Test the built-in patterns, or rank PATH among them as if it were built in'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from test" -l show -d 'Also print the fixes that each example gets, with their warnings'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from test" -l watch -d 'Test again whenever a file changes'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from test" -l live -d 'Run the examples\' proofs instead: provoke each failure with the real tool in a throwaway folder, and try its fix'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from test" -l network -d 'With --live, also run the proofs that need the package registries'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from test" -l system -d 'With --live, run each proof in a disposable copy of this system, and also those that change it (root, Debian or Ubuntu)'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from test" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand patterns; and __fish_seen_subcommand_from test" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand packs; and not __fish_seen_subcommand_from list install update remove" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand packs; and not __fish_seen_subcommand_from list install update remove" -f -a "list" -d 'List bundled and installed packs'
complete -c cyx -n "__fish_cyx_using_subcommand packs; and not __fish_seen_subcommand_from list install update remove" -f -a "install" -d 'Install a pack, or switch a bundled one on again'
complete -c cyx -n "__fish_cyx_using_subcommand packs; and not __fish_seen_subcommand_from list install update remove" -f -a "update" -d 'Fetch packs again from where they came, and show what changes'
complete -c cyx -n "__fish_cyx_using_subcommand packs; and not __fish_seen_subcommand_from list install update remove" -f -a "remove" -d 'Remove a pack, or switch a bundled one off'
complete -c cyx -n "__fish_cyx_using_subcommand packs; and __fish_seen_subcommand_from list" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand packs; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand packs; and __fish_seen_subcommand_from install" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand packs; and __fish_seen_subcommand_from update" -s y -l yes -d 'Do not ask, even on a terminal'
complete -c cyx -n "__fish_cyx_using_subcommand packs; and __fish_seen_subcommand_from update" -l dry-run -d 'Only show the changes'
complete -c cyx -n "__fish_cyx_using_subcommand packs; and __fish_seen_subcommand_from update" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand packs; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand init" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand trust" -s y -l yes -d 'Do not ask'
complete -c cyx -n "__fish_cyx_using_subcommand trust" -l revoke -d 'Switch it off'
complete -c cyx -n "__fish_cyx_using_subcommand trust" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand undo" -l skip -d 'Leave the files that have changed since, and undo the rest'
complete -c cyx -n "__fish_cyx_using_subcommand undo" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and not __fish_seen_subcommand_from list export delete prune" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and not __fish_seen_subcommand_from list export delete prune" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and not __fish_seen_subcommand_from list export delete prune" -f -a "list" -d 'List this project\'s, newest first (the default)'
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and not __fish_seen_subcommand_from list export delete prune" -f -a "export" -d 'Print one as Markdown'
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and not __fish_seen_subcommand_from list export delete prune" -f -a "delete" -d 'Delete one'
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and not __fish_seen_subcommand_from list export delete prune" -f -a "prune" -d 'Delete the old ones of every project'
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and __fish_seen_subcommand_from list" -l all -d 'List those of every project'
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and __fish_seen_subcommand_from list" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and __fish_seen_subcommand_from export" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and __fish_seen_subcommand_from export" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and __fish_seen_subcommand_from delete" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and __fish_seen_subcommand_from delete" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and __fish_seen_subcommand_from prune" -l older-than -d 'Those last used before this, such as 30d; `retention_days` if left out' -r
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and __fish_seen_subcommand_from prune" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand sessions; and __fish_seen_subcommand_from prune" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand providers; and not __fish_seen_subcommand_from list login logout" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand providers; and not __fish_seen_subcommand_from list login logout" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand providers; and not __fish_seen_subcommand_from list login logout" -f -a "list" -d 'Show each provider and whether it is ready (the default)'
complete -c cyx -n "__fish_cyx_using_subcommand providers; and not __fish_seen_subcommand_from list login logout" -f -a "login" -d 'Keep a key, which is typed unseen or piped in'
complete -c cyx -n "__fish_cyx_using_subcommand providers; and not __fish_seen_subcommand_from list login logout" -f -a "logout" -d 'Remove a key that was kept'
complete -c cyx -n "__fish_cyx_using_subcommand providers; and __fish_seen_subcommand_from list" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand providers; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand providers; and __fish_seen_subcommand_from login" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand providers; and __fish_seen_subcommand_from login" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand providers; and __fish_seen_subcommand_from logout" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand providers; and __fish_seen_subcommand_from logout" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand models" -l provider -d 'Only this provider\'s' -r
complete -c cyx -n "__fish_cyx_using_subcommand models" -l refresh -d 'Fetch the catalogue from models.dev first'
complete -c cyx -n "__fish_cyx_using_subcommand models" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand models" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand loop" -l until -d 'Work until this command passes' -r
complete -c cyx -n "__fish_cyx_using_subcommand loop" -l interval -d 'Wait this long between passes, such as 5m' -r
complete -c cyx -n "__fish_cyx_using_subcommand loop" -l max-iterations -d 'The most passes' -r
complete -c cyx -n "__fish_cyx_using_subcommand loop" -l max-cost -d 'Make no further call to the model once this much is spent' -r
complete -c cyx -n "__fish_cyx_using_subcommand loop" -l mode -d 'What needs approval; nothing is changed unless you give one' -r -f -a "normal\t'Ask before edits, the web, and commands that do more than read'
accept-edits\t'Change the project\'s files without asking'
plan\t'Only read'
bypass\t'Do not ask, and use no sandbox'"
complete -c cyx -n "__fish_cyx_using_subcommand loop" -s m -l model -d 'The model, as PROVIDER/MODEL' -r
complete -c cyx -n "__fish_cyx_using_subcommand loop" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand review; and not __fish_seen_subcommand_from prepare finalize fix" -l max-chunks -d 'Refuse more evidence than this many chunks of 24 KiB' -r
complete -c cyx -n "__fish_cyx_using_subcommand review; and not __fish_seen_subcommand_from prepare finalize fix" -s m -l model -d 'The model, as PROVIDER/MODEL' -r
complete -c cyx -n "__fish_cyx_using_subcommand review; and not __fish_seen_subcommand_from prepare finalize fix" -l out -d 'The folder for REVIEW.md and review.sarif; .cyx-review if left out' -r -F
complete -c cyx -n "__fish_cyx_using_subcommand review; and not __fish_seen_subcommand_from prepare finalize fix" -l audit -d 'Look for vulnerabilities, in whole files unless a commit is given'
complete -c cyx -n "__fish_cyx_using_subcommand review; and not __fish_seen_subcommand_from prepare finalize fix" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand review; and not __fish_seen_subcommand_from prepare finalize fix" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand review; and not __fish_seen_subcommand_from prepare finalize fix" -a "prepare" -d 'Write the evidence to .cyx-review/'
complete -c cyx -n "__fish_cyx_using_subcommand review; and not __fish_seen_subcommand_from prepare finalize fix" -a "finalize" -d 'Check .cyx-review/findings.json against the evidence, and write the reports'
complete -c cyx -n "__fish_cyx_using_subcommand review; and not __fish_seen_subcommand_from prepare finalize fix" -a "fix" -d 'Have the agent mend one finding of the last review, and verify that'
complete -c cyx -n "__fish_cyx_using_subcommand review; and __fish_seen_subcommand_from prepare" -l max-chunks -d 'Refuse more evidence than this many chunks of 24 KiB' -r
complete -c cyx -n "__fish_cyx_using_subcommand review; and __fish_seen_subcommand_from prepare" -l audit -d 'Look for vulnerabilities, in whole files unless a commit is given'
complete -c cyx -n "__fish_cyx_using_subcommand review; and __fish_seen_subcommand_from prepare" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand review; and __fish_seen_subcommand_from prepare" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand review; and __fish_seen_subcommand_from finalize" -l out -d 'The folder for REVIEW.md and review.sarif; .cyx-review if left out' -r -F
complete -c cyx -n "__fish_cyx_using_subcommand review; and __fish_seen_subcommand_from finalize" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand review; and __fish_seen_subcommand_from finalize" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand review; and __fish_seen_subcommand_from fix" -l check -d 'A command that must pass afterwards' -r
complete -c cyx -n "__fish_cyx_using_subcommand review; and __fish_seen_subcommand_from fix" -l mode -d 'What needs approval' -r -f -a "normal\t'Ask before edits, the web, and commands that do more than read'
accept-edits\t'Change the project\'s files without asking'
plan\t'Only read'
bypass\t'Do not ask, and use no sandbox'"
complete -c cyx -n "__fish_cyx_using_subcommand review; and __fish_seen_subcommand_from fix" -s m -l model -d 'The model, as PROVIDER/MODEL' -r
complete -c cyx -n "__fish_cyx_using_subcommand review; and __fish_seen_subcommand_from fix" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand review; and __fish_seen_subcommand_from fix" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and not __fish_seen_subcommand_from list review approve reject export" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and not __fish_seen_subcommand_from list review approve reject export" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and not __fish_seen_subcommand_from list review approve reject export" -f -a "list" -d 'List them (the default)'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and not __fish_seen_subcommand_from list review approve reject export" -f -a "review" -d 'Approve, edit, reject or skip each pending one, or drop some of its steps'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and not __fish_seen_subcommand_from list review approve reject export" -f -a "approve" -d 'Put them to use, in open shells too'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and not __fish_seen_subcommand_from list review approve reject export" -f -a "reject" -d 'Put them out of use; they are not learned again'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and not __fish_seen_subcommand_from list review approve reject export" -f -a "export" -d 'Copy approved ones to the project\'s .cyx/patterns/, or to a pack'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and __fish_seen_subcommand_from list" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and __fish_seen_subcommand_from review" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and __fish_seen_subcommand_from review" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and __fish_seen_subcommand_from approve" -l all -d 'All that are pending'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and __fish_seen_subcommand_from approve" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and __fish_seen_subcommand_from approve" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and __fish_seen_subcommand_from reject" -l all -d 'All that are pending'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and __fish_seen_subcommand_from reject" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and __fish_seen_subcommand_from reject" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and __fish_seen_subcommand_from export" -l pack -d 'The folder of a pack, which is made if need be' -r -F
complete -c cyx -n "__fish_cyx_using_subcommand learn; and __fish_seen_subcommand_from export" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand learn; and __fish_seen_subcommand_from export" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand recall; and not __fish_seen_subcommand_from setup rebuild prune" -l limit -d 'The most to show' -r
complete -c cyx -n "__fish_cyx_using_subcommand recall; and not __fish_seen_subcommand_from setup rebuild prune" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand recall; and not __fish_seen_subcommand_from setup rebuild prune" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand recall; and not __fish_seen_subcommand_from setup rebuild prune" -a "setup" -d 'Download the model for search by meaning (23 MB), which then runs on this machine'
complete -c cyx -n "__fish_cyx_using_subcommand recall; and not __fish_seen_subcommand_from setup rebuild prune" -a "rebuild" -d 'Make the search indexes anew'
complete -c cyx -n "__fish_cyx_using_subcommand recall; and not __fish_seen_subcommand_from setup rebuild prune" -a "prune" -d 'Erase old solved failures'
complete -c cyx -n "__fish_cyx_using_subcommand recall; and __fish_seen_subcommand_from setup" -l from -d 'A folder or a mirror that has its files' -r
complete -c cyx -n "__fish_cyx_using_subcommand recall; and __fish_seen_subcommand_from setup" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand recall; and __fish_seen_subcommand_from setup" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand recall; and __fish_seen_subcommand_from rebuild" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand recall; and __fish_seen_subcommand_from rebuild" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand recall; and __fish_seen_subcommand_from prune" -l older-than -d 'Those from before this, such as 30d; `retention_days` if left out' -r
complete -c cyx -n "__fish_cyx_using_subcommand recall; and __fish_seen_subcommand_from prune" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand recall; and __fish_seen_subcommand_from prune" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and not __fish_seen_subcommand_from list add search forget remove correct rules promote demote export stats" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and not __fish_seen_subcommand_from list add search forget remove correct rules promote demote export stats" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and not __fish_seen_subcommand_from list add search forget remove correct rules promote demote export stats" -f -a "list" -d 'List this project\'s and your own (the default)'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and not __fish_seen_subcommand_from list add search forget remove correct rules promote demote export stats" -f -a "add" -d 'Remember a fact'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and not __fish_seen_subcommand_from list add search forget remove correct rules promote demote export stats" -f -a "search" -d 'List those that bear on a question, best first'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and not __fish_seen_subcommand_from list add search forget remove correct rules promote demote export stats" -f -a "forget" -d 'Erase facts or rules for good'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and not __fish_seen_subcommand_from list add search forget remove correct rules promote demote export stats" -f -a "remove" -d 'Erase facts or rules for good'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and not __fish_seen_subcommand_from list add search forget remove correct rules promote demote export stats" -f -a "correct" -d 'Give the agent a rule; the third time, it is promoted'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and not __fish_seen_subcommand_from list add search forget remove correct rules promote demote export stats" -f -a "rules" -d 'List the rules'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and not __fish_seen_subcommand_from list add search forget remove correct rules promote demote export stats" -f -a "promote" -d 'Put a rule in every prompt'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and not __fish_seen_subcommand_from list add search forget remove correct rules promote demote export stats" -f -a "demote" -d 'Let a rule give way when the budget is full'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and not __fish_seen_subcommand_from list add search forget remove correct rules promote demote export stats" -f -a "export" -d 'Print them as Markdown; with --json, superseded ones too'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and not __fish_seen_subcommand_from list add search forget remove correct rules promote demote export stats" -f -a "stats" -d 'Count them'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from list" -l as-of -d 'Those that held then: a day, a time, or how long ago' -r
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from list" -l type -d 'Only those of this type' -r -f -a "architecture\t''
error-solution\t''
preference\t''
progress\t''
decision\t''
setup\t''"
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from list" -l tag -d 'Only those with this tag' -r
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from list" -l all -d 'Those of every project, and superseded ones too'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from list" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from add" -l type -d 'Guessed if left out' -r -f -a "architecture\t''
error-solution\t''
preference\t''
progress\t''
decision\t''
setup\t''"
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from add" -l tag -d 'A word to find it by' -r
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from add" -l replaces -d 'The fact that is no longer true' -r
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from add" -l global -d 'For every project'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from add" -l shared -d 'For the team, in .cyx/memory/'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from add" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from search" -l as-of -d 'Among those that held then: a day, a time, or how long ago' -r
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from search" -l limit -d 'The most to show' -r
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from search" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from search" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from forget" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from forget" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from remove" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from correct" -l same-as -d 'The rule that this one repeats' -r
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from correct" -l command -d 'A command that breaks it, such as \'git push --force\'' -r
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from correct" -l path -d 'A path that it forbids changing, such as dist/ or \'*.lock\'' -r
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from correct" -l global -d 'For every project'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from correct" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from correct" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from rules" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from rules" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from promote" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from promote" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from demote" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from demote" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from export" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from export" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from stats" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand memory; and __fish_seen_subcommand_from stats" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand state; and not __fish_seen_subcommand_from log show diff revert" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand state; and not __fish_seen_subcommand_from log show diff revert" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand state; and not __fish_seen_subcommand_from log show diff revert" -f -a "log" -d 'List this project\'s states, newest first'
complete -c cyx -n "__fish_cyx_using_subcommand state; and not __fish_seen_subcommand_from log show diff revert" -f -a "show" -d 'Print one (the default)'
complete -c cyx -n "__fish_cyx_using_subcommand state; and not __fish_seen_subcommand_from log show diff revert" -f -a "diff" -d 'Print what differs between two; without hashes, what the latest changed'
complete -c cyx -n "__fish_cyx_using_subcommand state; and not __fish_seen_subcommand_from log show diff revert" -f -a "revert" -d 'Make an earlier one the latest; no file is changed'
complete -c cyx -n "__fish_cyx_using_subcommand state; and __fish_seen_subcommand_from log" -l limit -d 'The most to show' -r
complete -c cyx -n "__fish_cyx_using_subcommand state; and __fish_seen_subcommand_from log" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand state; and __fish_seen_subcommand_from log" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand state; and __fish_seen_subcommand_from show" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand state; and __fish_seen_subcommand_from show" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand state; and __fish_seen_subcommand_from diff" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand state; and __fish_seen_subcommand_from diff" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand state; and __fish_seen_subcommand_from revert" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand state; and __fish_seen_subcommand_from revert" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand dream" -l dry-run -d 'Say what it would do, and change nothing'
complete -c cyx -n "__fish_cyx_using_subcommand dream" -l deep -d 'Also let the model merge this project\'s facts, and offer its promoted rules for AGENTS.md'
complete -c cyx -n "__fish_cyx_using_subcommand dream" -s y -l yes -d 'Change AGENTS.md without asking'
complete -c cyx -n "__fish_cyx_using_subcommand dream" -l revert -d 'Take back the last run, but for its pruning'
complete -c cyx -n "__fish_cyx_using_subcommand dream" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand dream" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand import; and not __fish_seen_subcommand_from cyxcode codexfi" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand import; and not __fish_seen_subcommand_from cyxcode codexfi" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand import; and not __fish_seen_subcommand_from cyxcode codexfi" -f -a "cyxcode" -d 'Learned patterns, packs, memories, corrections and the latest state'
complete -c cyx -n "__fish_cyx_using_subcommand import; and not __fish_seen_subcommand_from cyxcode codexfi" -f -a "codexfi" -d 'Memories'
complete -c cyx -n "__fish_cyx_using_subcommand import; and __fish_seen_subcommand_from cyxcode" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand import; and __fish_seen_subcommand_from cyxcode" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand import; and __fish_seen_subcommand_from codexfi" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand import; and __fish_seen_subcommand_from codexfi" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand audit; and not __fish_seen_subcommand_from purge" -l last -d 'Only those of this long ago or later, such as 12h or 1d' -r
complete -c cyx -n "__fish_cyx_using_subcommand audit; and not __fish_seen_subcommand_from purge" -l type -d 'Only those of this type, such as pattern.match, or of a family, such as pattern' -r
complete -c cyx -n "__fish_cyx_using_subcommand audit; and not __fish_seen_subcommand_from purge" -l limit -d 'Only the latest; 100 unless --last is given' -r
complete -c cyx -n "__fish_cyx_using_subcommand audit; and not __fish_seen_subcommand_from purge" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand audit; and not __fish_seen_subcommand_from purge" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand audit; and not __fish_seen_subcommand_from purge" -f -a "purge" -d 'Erase every event'
complete -c cyx -n "__fish_cyx_using_subcommand audit; and __fish_seen_subcommand_from purge" -l all -d 'Also erase solved failures, patterns that wait for review, the record of which fixes worked, and the log'
complete -c cyx -n "__fish_cyx_using_subcommand audit; and __fish_seen_subcommand_from purge" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand audit; and __fish_seen_subcommand_from purge" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand report" -l period -d 'How far back, such as 7d or 12w' -r
complete -c cyx -n "__fish_cyx_using_subcommand report" -l format -d 'What to print it as' -r -f -a "text\t''
markdown\t''
json\t''"
complete -c cyx -n "__fish_cyx_using_subcommand report" -l json -d 'As --format json'
complete -c cyx -n "__fish_cyx_using_subcommand report" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand dashboard" -l port -d '4096, or a free one, if left out' -r
complete -c cyx -n "__fish_cyx_using_subcommand dashboard" -l no-open -d 'Only print the address'
complete -c cyx -n "__fish_cyx_using_subcommand dashboard" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand agent-hook" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c cyx -n "__fish_cyx_using_subcommand mcp; and not __fish_seen_subcommand_from serve list auth debug" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand mcp; and not __fish_seen_subcommand_from serve list auth debug" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand mcp; and not __fish_seen_subcommand_from serve list auth debug" -f -a "serve" -d 'Be an MCP server on standard input and output'
complete -c cyx -n "__fish_cyx_using_subcommand mcp; and not __fish_seen_subcommand_from serve list auth debug" -f -a "list" -d 'Start each configured server, and count its tools'
complete -c cyx -n "__fish_cyx_using_subcommand mcp; and not __fish_seen_subcommand_from serve list auth debug" -f -a "auth" -d 'Log in to a remote server, in the browser'
complete -c cyx -n "__fish_cyx_using_subcommand mcp; and not __fish_seen_subcommand_from serve list auth debug" -f -a "debug" -d 'Start one server, and show all that it says of itself'
complete -c cyx -n "__fish_cyx_using_subcommand mcp; and __fish_seen_subcommand_from serve" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand mcp; and __fish_seen_subcommand_from serve" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand mcp; and __fish_seen_subcommand_from list" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand mcp; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand mcp; and __fish_seen_subcommand_from auth" -l remove -d 'Forget the login'
complete -c cyx -n "__fish_cyx_using_subcommand mcp; and __fish_seen_subcommand_from auth" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand mcp; and __fish_seen_subcommand_from auth" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand mcp; and __fish_seen_subcommand_from debug" -l json -d 'Print JSON'
complete -c cyx -n "__fish_cyx_using_subcommand mcp; and __fish_seen_subcommand_from debug" -s h -l help -d 'Print help'
complete -c cyx -n "__fish_cyx_using_subcommand acp" -s h -l help -d 'Print help'
