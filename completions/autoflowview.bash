# Completion of autoflowview for bash 3.2 and later.

_autoflowview() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local options='' formats='' choices=''
  COMPREPLY=()
  # What follows two dashes is for the build.
  local word
  for word in "${COMP_WORDS[@]:0:COMP_CWORD}"; do
    [[ $word == -- ]] && return 0
  done

  case ${COMP_WORDS[1]} in
    show)
      options='--select --results --reports --history --all --open --source-url --format --output'
      formats='text json html svg mermaid dot testng-xml'
      ;;
    order) options='--select --lifecycle --why --all --format --output' formats='text json' ;;
    check) options='--since --fail-on --all --disable --format --output' formats='text json sarif github' ;;
    suites) options='--select --all --shell --format --output' formats='text json' ;;
    diff) options='--old-testng --new-testng --old-arg --new-arg --all --open --source-url --format --output' formats='text json markdown html' ;;
    results) options='--reports --history --format --output' formats='text json markdown' ;;
    run) options='--failed --changed --dry-run --debug --alone --shard --plan --task --free-order --events --suite --shell --declarations --reports --format' formats='text json' ;;
    split) options='--reports --task --free-order --format --output' formats='text json testng-xml' ;;
    serve) options='--stdio' ;;
  esac

  if ((COMP_CWORD == 1)); then
    choices='show order check suites diff results run split serve --help --version'
  elif [[ $previous == --format || $previous == -f ]]; then
    choices=$formats
  elif [[ $previous == --fail-on ]]; then
    choices='error warning'
  elif [[ $previous == --shell ]]; then
    choices='posix powershell cmd'
  elif [[ $current == -* ]]; then
    choices="$options --root --testng-version --help"
  fi

  # With no reply, bash completes file names.
  local choice
  for choice in $choices; do
    [[ $choice == "$current"* ]] && COMPREPLY+=("$choice")
  done
  return 0
}

complete -o default -F _autoflowview autoflowview
