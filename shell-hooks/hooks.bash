# shellcheck shell=bash disable=SC2154,SC2317
# cyx's hooks for bash 4.4 and later. cyx sets these variables above this text:
#   __cyx_exe, __cyx_folder    the binary, and this terminal's private folder
#   __cyx_mark                 how each mark begins; it holds the key, so it is never traced or exported
#   __cyx_key, __cyx_vi_key    the keys that insert a fix
#   __cyx_answers              the programs whose status 1 means "no match" or the like
#   __cyx_wait_ms              how long to wait for the worker's direct answer, in three digits
# A successful command costs builtins only, and so does a failure that the worker answers in time.

# Runs before each prompt, with `$?`, `$_` and PIPESTATUS as the line left them. bash copies a function's
# body at every call, so the usual case, a success that changed nothing, is kept this short.
__cyx_prompt() {
  if [[ $1${COLUMNS-}${PWD-}${PS0-} == "$__cyx_usual" && ! -s $__cyx_pending && ($# == 3 || ${*:3} != *[1-9]*) ]]; then
    # Opening the terminal costs more than seeing that the output still goes there.
    if [[ -t 1 && /dev/fd/0 -ef /dev/fd/1 ]]; then
      builtin printf %s "$__cyx_end"
    else
      builtin printf %s "$__cyx_end" >/dev/tty
    fi
    __cyx_history=${HISTCMD-} __cyx_line=
  else
    __cyx_unusual "$@"
  fi
}

__cyx_unusual() {
  local __cyx_status=$1
  if [[ -s $__cyx_pending ]]; then
    __cyx_run_pending 2>/dev/tty && :
    __cyx_status=$?
  fi
  [[ ${__cyx_ended-} ]] || __cyx_ended=("$@")
  __cyx_finish "$__cyx_status" || :
}

__cyx_finish() {
  local - number='\#' jobs='\j' token='' stopped='' start=$'${__cyx_start-}' line
  set +aeuvx
  number=${number@P}
  # The command number stands still at an empty line, where the old status would be reported again.
  if [[ $__cyx_bound && $1 != 130 && ($number != "$__cyx_number" || $__cyx_line) ]] && { (($1)) || __cyx_pipeline_failed; }; then
    token=$$.$((++__cyx_failures))
  fi
  # An interrupt is reported to nobody, but must not pass for a fix that worked.
  (($1 == 130)) && stopped=-
  if [[ $token ]]; then
    __cyx_report "$1" >/dev/tty
    (($? == 10)) && __cyx_read_line && __cyx_watched=("${line%% *}" "${__cyx_watched[@]:0:3}") __cyx_patience=12
    __cyx_worked=()
    # A cleaner of temporary files may have removed it.
    [[ -e $__cyx_pending ]] || : >>"$__cyx_pending"
  else
    __cyx_mark_end "$stopped" >/dev/tty
    (($1 == 0 && __cyx_patience > 0)) && [[ $number != "$__cyx_number" || $__cyx_line ]] && __cyx_watch
  fi
  __cyx_number=$number __cyx_history=$HISTCMD __cyx_line='' __cyx_ended=() __cyx_from=$PWD
  __cyx_start="${__cyx_mark}S;$COLUMNS"$'\a' __cyx_end="${__cyx_mark}E;;"$'\a'
  # An rc file that is read again may assign PS0. PS0 may be exported, so it only names the mark.
  builtin shopt -q promptvars || start=${__cyx_mark}$'S;\a'
  [[ $PS0 == *"$start"* ]] || PS0+=$start
  __cyx_usual=0$COLUMNS$PWD$PS0
  ((__cyx_patience > 0)) && __cyx_usual=
  [[ $__cyx_bound ]] || __cyx_settle
}

__cyx_mark_end() {
  builtin printf '%sE;%s;%s\a' "$__cyx_mark" "$1" "${PWD##*[[:cntrl:]]*}"
}

# Marks the end of a failed command and prints its banner. The status is 10 if a lesson is open.
__cyx_report() {
  local __cyx_banner __cyx_lesson __cyx_waited=0 __cyx_marked=''
  # With one job there is no doubt which `fg` brings back.
  ((${jobs@P} > 1)) && jobs=$(builtin jobs -l)
  # Opened for writing too, the FIFO never blocks. A directory that was moved or deleted takes the process.
  if [[ -p $__cyx_folder/answers && ${PWD-} -ef . ]] && __cyx_ask_directly "$1" <>"$__cyx_folder/answers"; then
    builtin printf %s "$__cyx_banner"
    return $((10 * __cyx_lesson))
  fi
  [[ $__cyx_marked ]] || __cyx_mark_end "$token"
  { builtin printf 'waited\0%s\0' "$__cyx_waited" && __cyx_describe; } | "$__cyx_exe" internal report bash "$1" "$token"
}

# crates/cyx-shell/src/ipc/direct.rs has the other side.
__cyx_ask_directly() {
  local __cyx_answer __cyx_length
  # Writing past a limit on the size of files would kill the shell. The FIFO brings the limit here without a fork.
  builtin ulimit -f >&0 && IFS= builtin read -rt "0.$__cyx_wait_ms" __cyx_answer && [[ $__cyx_answer == unlimited ]] || return
  {
    builtin printf '%s\0' bash "$1" "${COLUMNS-}" "$PWD"
    builtin declare -px
    builtin printf '\0'
    __cyx_describe
    builtin printf '\0end\0'
  } >|"$__cyx_folder/report.$token" || return
  __cyx_mark_end "$token"
  __cyx_marked=1
  IFS=' ' builtin read -rt "0.$__cyx_wait_ms" __cyx_answer __cyx_lesson __cyx_length || __cyx_waited=$__cyx_wait_ms
  [[ $__cyx_waited == 0 && $__cyx_answer == "$token" ]] || return
  # Without a length, bash makes several system calls for each byte.
  __cyx_banner=''
  ((__cyx_length == 0)) || LC_ALL=C IFS= builtin read -rN "$__cyx_length" -t "0.$__cyx_wait_ms" __cyx_banner
}

# Whether an earlier command of the last pipeline failed. An interrupt, a closed pipe and an empty search do not count.
__cyx_pipeline_failed() {
  local - code word ones=0
  ((${#__cyx_ended[@]} > 3)) && [[ ${__cyx_ended[-1]} == 0 ]] || return
  for code in "${__cyx_ended[@]:2}"; do
    case $code in
      0 | 130 | 141) ;;
      1) ((++ones)) ;;
      *) return 0 ;;
    esac
  done
  ((ones)) && __cyx_read_line && [[ $line == *'|'* ]] || return
  local IFS=$' \t\n|;&('
  set -f
  for word in $line; do
    [[ " $__cyx_answers " == *" ${word##*/} "* ]] && ((ones--))
  done
  ((ones > 0))
}

# Sets `line` to the line that has just run. Only a file gets it out of history without a fork.
__cyx_read_line() {
  line=$__cyx_line
  [[ $line ]] && return
  HISTTIMEFORMAT=$'\001' builtin history 1 >|"$__cyx_folder/line.$$"
  IFS= builtin read -rd '' line <"$__cyx_folder/line.$$"
  : >|"$__cyx_folder/line.$$"
  line=${line#*$'\001'} line=${line%$'\n'}
  [[ $line ]]
}

# Whether the running line, which calls `cyx $1`, began with a space. History lacks such a line, or a repeat.
__cyx_is_hidden() {
  local line
  [[ $1 == run || $1 == repair || $1 == ask || $1 == explain ]] && __cyx_read_line || return 1
  [[ $line == ' '* ]] || { ((HISTCMD < ${__cyx_history:-0})) && [[ $line != *"cyx $1"* ]]; }
}

# While a lesson is open, successes are kept. Only one that names a failed program may close it.
# The file `recalled` says that a search by meaning has something to show.
__cyx_watch() {
  local word
  ((--__cyx_patience))
  __cyx_read_line || return
  __cyx_worked+=("$line")
  for word in "${__cyx_watched[@]}"; do
    [[ " $line " == *" $word "* || -s $__cyx_folder/recalled ]] || continue
    { builtin printf 'worked\0%s\0' "${__cyx_worked[@]}" && __cyx_describe_keymap; } |
      "$__cyx_exe" internal worked >/dev/tty
    (($? == 10)) || __cyx_patience=0 __cyx_watched=()
    __cyx_worked=()
    return
  done
}

# What only the shell knows about a failure, as NUL-separated fields.
__cyx_describe() {
  if [[ $__cyx_line ]]; then
    builtin printf 'line\0%s\0' "$__cyx_line"
  else
    builtin printf 'count\0%s\0added\0%s\0history\0' "$number" "$((HISTCMD - __cyx_history))"
    HISTTIMEFORMAT=$'\001' builtin history 8
    builtin printf '\0'
  fi
  builtin printf '%s\0' from "$__cyx_from" word "${__cyx_ended[1]}" histfile "${HISTFILE-}" jobs "$jobs"
  builtin printf 'status\0%s\0' "${__cyx_ended[@]:2}"
  builtin printf 'worked\0%s\0' "${__cyx_worked[@]}"
  __cyx_describe_keymap
  __cyx_describe_names
}

__cyx_describe_keymap() {
  if [[ -o vi ]]; then builtin printf 'keymap\0vi\0'; fi
}

# What the shell can run besides programs.
__cyx_describe_names() {
  local name
  for name in "${!BASH_ALIASES[@]}"; do
    builtin printf 'alias\0%s=%s\0' "$name" "${BASH_ALIASES[$name]}"
  done
  builtin printf 'functions\0'
  builtin compgen -A function -X '_*'
}

# Marks the start of a command that PS0 does not announce.
__cyx_preexec() {
  local -
  set +auvx
  __cyx_line=$1 __cyx_from=$PWD
  builtin printf '%s' "$__cyx_start" >/dev/tty
} 2>/dev/null

# Runs what `cyx fix` left for this shell.
__cyx_run_pending() {
  local __cyx_fix
  IFS= builtin read -rd '' __cyx_fix <"$__cyx_pending" || __cyx_fix=${__cyx_fix%$'\n'}
  : >|"$__cyx_pending"
  [[ $__cyx_fix == ' '* ]] || builtin history -s -- "$__cyx_fix"
  __cyx_preexec "$__cyx_fix"
  builtin eval -- "$__cyx_fix"$'\n{ __cyx_ended=("$?" "$_" "${PIPESTATUS[@]}"); } 2>/dev/null' || return
  ((__cyx_ended[0] == 0)) || return "${__cyx_ended[0]}"
  __cyx_pipeline_failed 2>/dev/null && return
  # What fails later in the same line is not the fix.
  __cyx_line=cyx __cyx_ended=()
}

__cyx_insert_fix() {
  local - parts before
  set +aeuvx
  if [[ $READLINE_LINE =~ ^[[:space:]]*'#' ]]; then
    parts=$({ builtin printf 'line\0%s\0' "$READLINE_LINE" && __cyx_describe_names; } |
      "$__cyx_exe" internal sentence bash) || return 0
    __cyx_written=${parts/$'\n'/}
  elif [[ $READLINE_LINE && $READLINE_LINE == "$__cyx_written" ]]; then
    # A second press must not put an old fix in the place of the model's command.
    return 0
  else
    parts=$("$__cyx_exe" internal next-fix -- "$READLINE_LINE") || {
      # 11 means that a notice comes first. bash has erased the line, and draws it again below.
      (($? == 11)) && __cyx_describe_keymap | "$__cyx_exe" internal key-notice >/dev/tty &&
        parts=$("$__cyx_exe" internal next-fix -- "$READLINE_LINE")
    } || return 0
  fi
  before=${parts%%$'\n'*}
  # The cursor is counted in bytes before bash 5.
  ((BASH_VERSINFO[0] < 5)) && local LC_ALL=C
  READLINE_LINE=${parts/$'\n'/} READLINE_POINT=${#before}
}

# What has to wait until the rc files are done.
__cyx_settle() {
  local call='{ __cyx_insert_fix; } 2>/dev/null' bind=(builtin bind)
  __cyx_bound=1
  # Under ble.sh the command number stands still, and its editor is back before PROMPT_COMMAND runs.
  if builtin declare -F blehook >/dev/null; then
    blehook PREEXEC+=__cyx_ble_preexec POSTEXEC+=__cyx_ble_postexec
    bind=(bind)
  fi
  if [[ -o emacs || -o vi ]]; then
    [[ $__cyx_key ]] && "${bind[@]}" -m emacs -x "\"$__cyx_key\": $call"
    [[ $__cyx_vi_key ]] && "${bind[@]}" -m vi-insert -x "\"$__cyx_vi_key\": $call"
    [[ $__cyx_vi_key ]] && "${bind[@]}" -m vi-command -x "\"$__cyx_vi_key\": $call"
  fi
  # A function, so that a fix runs where `cyx fix` stands in the line, and gives its status.
  builtin declare -F cyx >/dev/null || function cyx {
    local __cyx_last=$?
    __cyx_is_hidden "${1-}" && local -x CYX_UNRECORDED=1
    case ${1-} in
      ask | why) CYX_LAST_STATUS=$__cyx_last CYX_CALLING_SHELL=bash "$__cyx_exe" "$@" ;;
      *) "$__cyx_exe" "$@" ;;
    esac || return
    if [[ -s $__cyx_pending ]]; then __cyx_run_pending; fi
  }
  __cyx_join_bash_preexec
  # VS Code's script may have come after the rc line.
  if [[ ${PROMPT_COMMAND-} == __vsc_* && ${PROMPT_COMMAND[*]:1} == "$__cyx_call" ]]; then
    PROMPT_COMMAND=('' "$__cyx_call" "${PROMPT_COMMAND[0]}")
  fi
}

__cyx_ble_preexec() {
  __cyx_line=$1
}

__cyx_ble_postexec() {
  __cyx_prompt "$?" "$_" "${BLE_PIPESTATUS[@]}"
} 2>/dev/null

# bash-preexec misses commands when PROMPT_COMMAND has elements that it does not know.
__cyx_join_bash_preexec() {
  [[ ${bash_preexec_imported-}${__bp_imported-} ]] || return 1
  local at
  for at in "${!PROMPT_COMMAND[@]}"; do
    [[ ${PROMPT_COMMAND[at]} == "$__cyx_call" ]] && builtin unset 'PROMPT_COMMAND[at]'
  done
  if [[ " ${precmd_functions[*]-} " != *" __cyx_precmd "* ]]; then
    precmd_functions+=(__cyx_precmd)
    preexec_functions+=(__cyx_preexec)
  fi
}

__cyx_precmd() {
  local status=$?
  __cyx_prompt "$status" "${__bp_last_argument_prev_command-}" "${BP_PIPESTATUS[@]}"
  return "$status"
} 2>/dev/null

# Before bash 5.1, PROMPT_COMMAND is one text, and only its first command is sure of the status.
# shellcheck disable=SC2128,SC2178
__cyx_go_first() {
  local others=${PROMPT_COMMAND-}
  [[ $others == "$__cyx_call"* ]] || PROMPT_COMMAND=$__cyx_call${others:+$'\n'}${others/"$__cyx_call"/:}
}

__cyx_lead() {
  local status=$?
  __cyx_prompt "$status" "$@"
  [[ ${bash_preexec_imported-}${__bp_imported-} ]] || __cyx_go_first
  return "$status"
}

__cyx_install() {
  local -
  set +auvx
  __cyx_call=$'{ __cyx_prompt "$?" "$_" "${PIPESTATUS[@]}"; } 2>/dev/null' __cyx_usual=''
  # `cyx fix` leaves its command here, for this shell and no other.
  __cyx_pending=$__cyx_folder/pending.$$
  : >|"$__cyx_pending" || :
  builtin export -n __cyx_exe __cyx_folder __cyx_mark __cyx_answers __cyx_wait_ms __cyx_key __cyx_vi_key
  if __cyx_join_bash_preexec || [[ ${PROMPT_COMMAND[*]} == *__cyx_[pl]* ]]; then
    return 0
  elif ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] < 501)); then
    __cyx_call=$'{ __cyx_lead "$_" "${PIPESTATUS[@]}" && :; } 2>/dev/null'
    __cyx_go_first
  elif [[ ${PROMPT_COMMAND[*]} ]] && __cyx_has_debug_trap; then
    # VS Code's trap takes whatever runs after its own prompt command for the person's next command.
    PROMPT_COMMAND=('' "$__cyx_call" "${PROMPT_COMMAND[@]}")
  else
    # Never the first element, which a plain assignment replaces.
    PROMPT_COMMAND=("${PROMPT_COMMAND[@]:-}" "$__cyx_call")
  fi
  # ble.sh has drawn the first prompt already.
  if [[ ${BLE_ATTACHED-} ]]; then __cyx_unusual 0; fi
} 2>/dev/null

__cyx_has_debug_trap() {
  builtin trap -p DEBUG >|"$__cyx_folder/line.$$" && [[ -s $__cyx_folder/line.$$ ]]
}
# Other functions do not see that trap.
builtin declare -ft __cyx_install __cyx_has_debug_trap
