# What the line in conf.d and config.fish runs. It reconnects this shell to its terminal's session,
# or hands the terminal over to cyx, which starts this shell again.

if status is-interactive; and not set -q __cyx_hooked; and test -t 1; and test -t 2
    set -l moment later
    LC_ALL=C status stack-trace | string match -q '*during startup*'; and set moment start-up
    $__cyx_exe internal connect fish $fish_pid $moment | source
    # Standard input is the pipe that this text came through.
    set -q __cyx_new_folder; and exec $__cyx_exe internal take-over $__cyx_new_folder <&2
end
