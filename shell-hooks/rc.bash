# shellcheck shell=bash disable=SC1090,SC2154
# What the line in ~/.bashrc and the profile runs. It reconnects this shell to its terminal's
# session, or hands the terminal over to cyx, which starts this shell again.

if [[ $- == *i* && -t 0 && -t 1 && -t 2 && -z ${BASH_EXECUTION_STRING+set}${__cyx_hooked-} ]] &&
  ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 404)); then
  # The outermost file was read from line 0 if bash read it by itself.
  __cyx_moment=later
  [[ ${BASH_LINENO[*]: -1} == 0 ]] && __cyx_moment=start-up
  # Unquoted, the process id swallows the space after it in bash 4.4.
  builtin eval "$("$__cyx_exe" internal connect bash "$$" "$__cyx_moment")"
  if [[ ${__cyx_new_folder-} ]]; then
    exec "$__cyx_exe" internal take-over "$__cyx_new_folder"
  elif [[ ${__cyx_hooked-} && -f ${BASH_SOURCE[0]-} ]] && builtin read -r __cyx_first <"${BASH_SOURCE[0]}" &&
    [[ $__cyx_first == *' hook bash)"'* ]]; then
    # The rest of the file may replace PROMPT_COMMAND or bring a framework, so the hook goes in again after it.
    builtin source "${BASH_SOURCE[0]}"
    __cyx_install
    return 0
  fi
fi
