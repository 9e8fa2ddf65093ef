# cyx's hooks for zsh. cyx sets these variables above this text:
#   __cyx_exe, __cyx_folder    the binary, and this terminal's private folder
#   __cyx_mark                 how each mark begins; it holds the key, so it is never traced or exported
#   __cyx_key, __cyx_vi_key    the keys that insert a fix
#   __cyx_answers              the programs whose status 1 means "no match" or the like
#   __cyx_wait_ms              how long to wait for the worker's direct answer, in three digits
# A successful command costs builtins only, and so does a failure that the worker answers in time.

# zsh drops a function's own redirection when it calls it as a hook, hence the inner braces.
__cyx_preexec() { {
  emulate -L zsh -o no_xtrace
  typeset -g __cyx_line=${1:-$3} __cyx_running=1 __cyx_from=$PWD
  __cyx_recent[9,-1]=() __cyx_recent[1,0]=("$__cyx_line")
  builtin print -rn -- "${__cyx_mark}S;$COLUMNS"$'\a' >/dev/tty
} 2>/dev/null }

# Only an anonymous function's arguments see `$_` as the line left it, and are kept out of a trace too.
__cyx_precmd() { () {
  local code=$1 token= running=
  if [[ -s $__cyx_pending ]]; then
    __cyx_run_pending 2>/dev/tty
    code=$?
  fi
  emulate -L zsh -o no_xtrace
  (( $#__cyx_ended )) || __cyx_ended=("$@")
  # At an empty line this runs too, with the old status.
  (( __cyx_running )) && { (( code )) || { (( $#__cyx_ended > 3 )) && __cyx_pipeline_failed } } && token=$$.$(( ++__cyx_failures ))
  running=$__cyx_running __cyx_running=0
  local end="${__cyx_mark}E;$token;${PWD:#*[[:cntrl:]]*}"$'\a'
  if [[ -n $token ]]; then
    __cyx_report
    (( $? == 10 )) && __cyx_watched=(${__cyx_line%% *} $__cyx_watched[1,3]) __cyx_patience=12
    __cyx_worked=()
    # A cleaner of temporary files may have removed it.
    : >>|$__cyx_pending
  else
    builtin print -rn -- $end >/dev/tty
    (( running && __cyx_patience > 0 )) && __cyx_watch
  fi
  __cyx_ended=()
  return 0
} "$?" "$_" "${pipestatus[@]}" 2>/dev/null }

# Marks the end of a failed command and prints its banner. The status is 10 if a lesson is open.
__cyx_report() {
  local __cyx_answer= __cyx_waited=0
  # Opened for writing too, the FIFO never blocks. A directory that was moved or deleted takes the process.
  [[ -p $__cyx_folder/answers && $PWD -ef . ]] && __cyx_ask_directly <>$__cyx_folder/answers
  if [[ $__cyx_answer == "$token "[01]*$'\0' ]]; then
    builtin print -rn -- "${${__cyx_answer#*$'\n'}%$'\0'}" >/dev/tty
    return $(( 10 * ${__cyx_answer[$#token+2]} ))
  fi
  builtin print -rn -- $end >/dev/tty
  { builtin printf 'waited\0%s\0' $__cyx_waited; __cyx_describe } | "$__cyx_exe" internal report zsh $code $token >/dev/tty
}

# crates/cyx-shell/src/ipc/direct.rs has the other side.
__cyx_ask_directly() {
  # `read` times out only before the first byte.
  (( $+builtins[sysread] )) || builtin zmodload zsh/system || return
  # Writing past a limit on the size of files would kill the shell. The trap ends with this function.
  builtin trap '' XFSZ
  local __cyx_name
  local -a __cyx_exported
  for __cyx_name in ${(k)parameters[(R)(scalar|integer|float)*export*]}; do
    __cyx_exported+=("$__cyx_name=${(P)__cyx_name}")
  done
  {
    builtin printf '%s\0' zsh $code "$COLUMNS" $PWD $__cyx_exported ''
    __cyx_describe
    builtin printf '\0end\0'
  } >|$__cyx_folder/report.$token || return
  builtin print -rn -- $end >/dev/tty
  end=
  builtin sysread -s 65536 -t 0.$__cyx_wait_ms __cyx_answer || __cyx_waited=$__cyx_wait_ms
}

# Whether an earlier command of the last pipeline failed. An interrupt, a closed pipe and an empty search do not count.
__cyx_pipeline_failed() {
  emulate -L zsh -o no_xtrace
  local -a failed=(${__cyx_ended[3,-1]:#(0|130|141)}) words=(${${(z)__cyx_line}:t}) answers=(${=__cyx_answers})
  [[ $__cyx_ended[-1] == 0 && $__cyx_line == *'|'* ]] || return
  words=(${words:*answers})
  [[ -n ${failed:#1} ]] || (( $#failed > $#words ))
}

# While a lesson is open, successes are kept. Only one that names a failed program may close it.
# The file `recalled` says that a search by meaning has something to show.
__cyx_watch() {
  local -a named=(${=__cyx_line})
  (( --__cyx_patience ))
  __cyx_worked+=("$__cyx_line")
  named=(${named:*__cyx_watched})
  (( $#named )) || [[ -s $__cyx_folder/recalled ]] || return 0
  { builtin printf 'worked\0%s\0' "${(@)__cyx_worked}"; __cyx_describe_keymap } | "$__cyx_exe" internal worked >/dev/tty
  (( $? == 10 )) || __cyx_patience=0 __cyx_watched=()
  __cyx_worked=()
}

# What only the shell knows about a failure, as NUL-separated fields.
__cyx_describe() {
  builtin printf 'line\0%s\0' "$__cyx_line"
  builtin printf 'from\0%s\0word\0%s\0' "$__cyx_from" "$__cyx_ended[2]"
  builtin printf 'status\0%s\0' "${(@)__cyx_ended[3,-1]}"
  builtin printf 'histfile\0%s\0' "${HISTFILE-}"
  builtin printf 'recent\0%s\0' "${(@Oa)__cyx_recent}"
  builtin printf 'worked\0%s\0' "${(@)__cyx_worked}"
  builtin printf 'jobs\0'
  builtin jobs -l
  builtin printf '\0'
  __cyx_describe_keymap
  __cyx_describe_names
}

__cyx_describe_keymap() {
  builtin printf 'keymap\0'
  builtin bindkey -lL main
  builtin printf '\0'
}

# What the shell can run besides programs.
__cyx_describe_names() {
  (( $#aliases )) && builtin printf 'alias\0%s=%s\0' "${(@kv)aliases}"
  builtin printf 'functions\0%s' "${(Fk)functions[(I)[^_]*]}"
}

# Runs what `cyx fix` left for this shell, under the person's own options.
__cyx_run_pending() {
  local __cyx_fix
  IFS= builtin read -rd '' __cyx_fix <"$__cyx_pending" || __cyx_fix=${__cyx_fix%$'\n'}
  : >|"$__cyx_pending"
  [[ $__cyx_fix == ' '* ]] || builtin print -rs -- "$__cyx_fix"
  __cyx_preexec "$__cyx_fix"
  builtin eval "$__cyx_fix"$'\n() { __cyx_ended=("$@"); return $1 } "$?" "$_" "${pipestatus[@]}" 2>/dev/null' || return
  __cyx_pipeline_failed 2>/dev/null && return
  # What fails later in the same line is not the fix.
  __cyx_line=cyx __cyx_ended=()
}

__cyx_insert_command() {
  local parts
  # What cyx prints goes below this line, and the prompt comes again after it.
  builtin zle -I
  parts=$({ builtin printf 'line\0%s\0' "$PREBUFFER$BUFFER"; __cyx_describe_names } |
    "$__cyx_exe" internal sentence zsh 2>/dev/null)$'\n' || return 0
  LBUFFER=${parts%%$'\n'*} RBUFFER=${${parts#*$'\n'}%$'\n'}
  typeset -g __cyx_written=$BUFFER
}

__cyx_insert_fix() {
  emulate -L zsh -o extended_glob
  if [[ $BUFFER == [[:space:]]#'#'* ]]; then
    __cyx_insert_command
    return 0
  fi
  # A second press must not put an old fix in the place of the model's command.
  [[ -n $BUFFER && $BUFFER == "${__cyx_written-}" ]] && return 0
  __cyx_next_fix
  # 11 means that a notice comes first.
  (( $? == 11 )) || return 0
  builtin zle -I
  __cyx_describe_keymap | "$__cyx_exe" internal key-notice >/dev/tty 2>/dev/null && __cyx_next_fix
  return 0
}

__cyx_next_fix() {
  local before after
  "$__cyx_exe" internal next-fix -- "$BUFFER" 2>/dev/null |
    { IFS= builtin read -r before && ! IFS= builtin read -rd '' after } || return $pipestatus[1]
  LBUFFER=$before RBUFFER=${after%$'\n'}
}

__cyx_install() {
  emulate -L zsh -o no_xtrace
  typeset -g +x __cyx_exe __cyx_folder __cyx_mark __cyx_answers __cyx_wait_ms __cyx_key __cyx_vi_key __cyx_running=0 __cyx_failures=0 __cyx_patience=0
  # `cyx fix` leaves its command here, for this shell and no other.
  typeset -g __cyx_pending=$__cyx_folder/pending.$$
  : >|$__cyx_pending
  typeset -ga __cyx_ended __cyx_recent __cyx_watched __cyx_worked preexec_functions precmd_functions
  preexec_functions=(${preexec_functions:#__cyx_preexec} __cyx_preexec)
  # What other hooks print is not the command's, and the hooks of kitty and Ghostty have to be last.
  precmd_functions=(__cyx_precmd ${precmd_functions:#__cyx_precmd})
  if [[ -o zle ]]; then
    builtin zle -N __cyx_insert_fix
    [[ -n $__cyx_key ]] && builtin bindkey -M emacs $__cyx_key __cyx_insert_fix
    [[ -n $__cyx_vi_key ]] && builtin bindkey -M viins $__cyx_vi_key __cyx_insert_fix
    [[ -n $__cyx_vi_key ]] && builtin bindkey -M vicmd $__cyx_vi_key __cyx_insert_fix
  fi
  # A function, so that a fix runs where `cyx fix` stands in the line, and gives its status.
  (( $+functions[cyx] )) || function cyx {
    local __cyx_last=$?
    [[ ${__cyx_line-} == ' '* ]] && local -x CYX_UNRECORDED=1
    case ${1-} in
      ask) CYX_LAST_STATUS=$__cyx_last CYX_CALLING_SHELL=zsh "$__cyx_exe" "$@" ;;
      *) "$__cyx_exe" "$@" ;;
    esac || return
    if [[ -s $__cyx_pending ]]; then __cyx_run_pending; fi
  }
  return 0
} 2>/dev/null

# An rc file may assign the hook arrays outright, so join them just before the first prompt.
typeset -g __cyx_hooked=1
builtin sched +0 __cyx_install
