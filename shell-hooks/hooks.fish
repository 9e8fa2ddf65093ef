# cyx's hooks for fish 3.2 and later. cyx sets these variables above this text:
#   __cyx_exe, __cyx_folder    the binary, and this terminal's private folder
#   __cyx_mark                 how each mark begins; it holds the key, so it is never traced or exported
#   __cyx_key, __cyx_vi_key    the keys that insert a fix
#   __cyx_answers              the programs whose status 1 means "no match" or the like
# A successful command costs builtins only: no process starts.

set -g __cyx_hooked 1
set -g __cyx_failures 0
set -g __cyx_patience 0
# `cyx fix` leaves its command here, for this shell and no other.
set -g __cyx_pending $__cyx_folder/pending.$fish_pid
builtin printf '' >$__cyx_pending

function __cyx_preexec --on-event fish_preexec
    set -l fish_trace
    set -g __cyx_generation $status_generation
    set -g __cyx_line $argv[1]
    # Private mode counts as a leading space on every line.
    test -n "$fish_private_mode"; and set -g __cyx_line " $argv[1]"
    set -g __cyx_from $PWD
    set -g __cyx_is_nested $argv[2]
    set -g __cyx_recent $__cyx_line $__cyx_recent[1..7]
    builtin printf '%sS;%s\a' $__cyx_mark $COLUMNS >/dev/tty
end

function __cyx_postexec --on-event fish_postexec
    set -l ended $status $pipestatus
    set -l fish_trace
    set -l code $ended[1]
    set -l token ''
    set -l folder $PWD
    string match -qr '[[:cntrl:]]' -- $folder; and set folder ''
    set -l has_failed $code
    test $code = 0; and set -q ended[3]; and __cyx_pipeline_failed $ended[2..-1]; and set has_failed 1
    if test $has_failed != 0; and __cyx_status_is_new $code $__cyx_line
        set -g __cyx_failures (math $__cyx_failures + 1)
        set token $fish_pid.$__cyx_failures
    end
    builtin printf '%sE;%s;%s\a' $__cyx_mark $token $folder >/dev/tty
    if test -n $token; and test -x $__cyx_exe
        # pipestatus is not the line's after `eval`, nor when fish could not start a pipeline.
        test -n "$__cyx_is_nested" -o \( $code -ge 121 -a $code -le 127 \); and set ended $code
        __cyx_describe $__cyx_line $ended[2..-1] | $__cyx_exe internal report fish $code $token >/dev/tty 2>/dev/null
        if test $status = 10
            set -g __cyx_watched (string split -m 1 ' ' -- $__cyx_line)[1] $__cyx_watched[1..3]
            set -g __cyx_patience 12
        end
        set -g __cyx_worked
        # A cleaner of temporary files may have removed it.
        test -d $__cyx_folder; and builtin printf '' >>$__cyx_pending
    else if test $code = 0 -a $__cyx_patience -gt 0
        __cyx_watch
    end
    # What `cyx fix` left for this shell becomes the next line, which puts it in history. No command
    # can run here, with the terminal in the editor's modes, and fish 4 lets no event press Enter.
    if __cyx_take_pending
        if string match -q '3.*' $version
            commandline -r -- $__cyx_fix
            commandline -f execute
        else
            function __cyx_offer --on-event fish_prompt
                functions -e __cyx_offer
                commandline -r -- $__cyx_fix
            end
        end
    end
end

# Whether an earlier command of the last pipeline failed. An interrupt, a closed pipe and an empty search do not count.
function __cyx_pipeline_failed
    set -l failed (string match -rv '^(0|130|141)$' -- $argv)
    test $argv[-1] = 0; and set -q failed[1]; or return
    string match -qv 1 -- $failed; and return
    for word in (string match -ra '[^\s;|&(/]+' -- $__cyx_line)
        contains -- $word (string split ' ' -- $__cyx_answers); and set -e failed[1]
    end
    set -q failed[1]
end

# While a lesson is open, successes are kept. Only one that names a failed program may close it.
# The file `recalled` says that a search by meaning has something to show.
function __cyx_watch
    set -g __cyx_patience (math $__cyx_patience - 1)
    set -ga __cyx_worked $__cyx_line
    for word in (string split ' ' -- $__cyx_line)
        contains -- $word $__cyx_watched; or test -s $__cyx_folder/recalled; and test -x $__cyx_exe; or continue
        begin
            builtin printf 'worked\0%s\0' $__cyx_worked
            builtin printf 'keymap\0%s\0' "$fish_key_bindings"
        end | $__cyx_exe internal worked >/dev/tty 2>/dev/null
        if test $status != 10
            set -g __cyx_patience 0
            set -g __cyx_watched
        end
        set -g __cyx_worked
        return
    end
end

function __cyx_take_pending
    test -s $__cyx_pending; or return
    set -g __cyx_fix (string collect <$__cyx_pending)
    builtin printf '' >$__cyx_pending
end

# `set`, a comment and a background job leave the status of the command before them. fish counts
# the lines that do not, but for those that it could not start, which end with 121 to 127.
function __cyx_status_is_new -a code line
    test "$status_generation" != "$__cyx_generation"; and return 0
    test $code -ge 121 -a $code -le 127; and not string match -qr '^\s*(#|set\s|function\s|$)|&\s*$' -- $line
end

# What only the shell knows about a failure, as NUL-separated fields.
function __cyx_describe
    builtin printf 'line\0%s\0' $argv[1]
    builtin printf 'from\0%s\0' "$__cyx_from"
    builtin printf 'status\0%s\0' $argv[2..-1]
    builtin printf 'recent\0%s\0' $__cyx_recent[-1..1]
    builtin printf 'worked\0%s\0' $__cyx_worked
    set -l names (functions --names)
    # An alias is a function that describes itself as `alias name=text` or `alias name text`.
    for word in (string match -ra '[^\s;|&()]+' -- $argv[1])
        if contains -- $word $names
            set -l about (functions --details --verbose -- $word)
            set -l parts (string match -r '^alias [^ =]+[ =](.*)' -- "$about[5]")
            and builtin printf 'alias\0%s=%s\0' $word $parts[2]
        end
    end
    builtin printf 'jobs\0'
    builtin jobs 2>/dev/null
    builtin printf '\0keymap\0%s\0functions\0' "$fish_key_bindings"
    builtin printf '%s\n' $names
end

# The edit line, and what the shell can run besides programs.
function __cyx_describe_line
    builtin printf 'line\0%s\0functions\0' $argv[1]
    builtin printf '%s\n' (functions --names)
end

function __cyx_insert_command -a line
    set -l prompt (begin; functions -q fish_mode_prompt; and fish_mode_prompt; fish_prompt; end 2>/dev/null | string collect)
    set -l cursor (commandline -C)
    set -l parts (__cyx_describe_line $line | $__cyx_exe internal sentence fish --prompt="$prompt" --cursor=$cursor 2>/dev/null)
    if set -q parts[2]
        set -g __cyx_written $parts[1]$parts[2]
        commandline -r -- $__cyx_written
        commandline -C (string length -- $parts[1])
    end
    commandline -f repaint
end

# fish goes up to the prompt's first row to draw it again, so that many rows are left free below the notice.
function __cyx_key_notice
    set -l prompt (begin; functions -q fish_mode_prompt; and fish_mode_prompt; fish_prompt; end 2>/dev/null)
    set -l shown (string replace -ra '\e(\[[0-9;]*m|\(B)' '' -- "$prompt[-1]")
    set -l columns (math (string length -- "$shown") + (commandline -C))
    set -l rows (math -s0 (count $prompt) - 1 + (commandline -L) - 1 + $columns / $COLUMNS)
    builtin printf '\r\n\e[J' >/dev/tty
    builtin printf 'keymap\0%s\0' "$fish_key_bindings" | $__cyx_exe internal key-notice >/dev/tty 2>/dev/null
    set -l code $status
    test $rows -gt 0; and string repeat -N -n $rows \n >/dev/tty
    commandline -f repaint
    return $code
end

function __cyx_insert_fix
    set -l fish_trace
    test -x $__cyx_exe; or return 0
    set -l line (commandline | string collect)
    if string match -qr '^\s*#' -- "$line"
        __cyx_insert_command $line
        return 0
    end
    # A second press must not put an old fix in the place of the model's command.
    test -n "$line"; and test "$line" = "$__cyx_written"; and return 0
    set -l parts ($__cyx_exe internal next-fix -- $line 2>/dev/null)
    # 11 means that a notice comes first.
    if test $status = 11; and __cyx_key_notice
        set parts ($__cyx_exe internal next-fix -- $line 2>/dev/null)
    end
    if set -q parts[2]
        commandline -r -- (string join \n -- $parts[1]$parts[2] $parts[3..-1] | string collect)
        commandline -C (string length -- $parts[1])
    end
end

# `cyx ask` needs to know whether the line before it was the failure.
function __cyx_call -a last command
    test "$command" = ask; and set -lx CYX_LAST_STATUS $last
    test "$command" = ask; and set -lx CYX_CALLING_SHELL fish
    string match -q ' *' -- "$__cyx_line"; and set -lx CYX_UNRECORDED 1
    $__cyx_exe $argv[2..-1]
end

# Before the first prompt, when the person's own choice of key bindings has been made.
function __cyx_settle --on-event fish_prompt
    functions -e __cyx_settle
    if test -n $__cyx_key
        bind $__cyx_key __cyx_insert_fix
    end
    if test -n $__cyx_vi_key
        bind -M insert $__cyx_vi_key __cyx_insert_fix
        string match -qr 'vi|hybrid' -- "$fish_key_bindings"; and bind $__cyx_vi_key __cyx_insert_fix
    end
    if functions -q cyx
        return
    else if not string match -q '3.*' $version
        # Runs a fix where `cyx fix` stands in the line. fish 3 cannot add to history from here.
        function cyx --no-scope-shadowing
            __cyx_call $status $argv; or return
            __cyx_take_pending; or return 0
            string match -q ' *' -- $__cyx_fix; or builtin history append -- $__cyx_fix
            __cyx_preexec $__cyx_fix nested
            eval $__cyx_fix; or return
            # What fails later in the same line is not the fix.
            set -g __cyx_line cyx
        end
    else
        function cyx
            __cyx_call $status $argv
        end
    end
end
