# Completion of autoflowview for fish.

function __autoflowview_command_is
    set -l words (commandline -opc)
    contains -- "$words[2]" $argv
end

function __autoflowview_offer --argument-names commands
    complete -c autoflowview -n "__autoflowview_command_is $commands" $argv[2..-1]
end

__autoflowview_offer "''" -f -a show -d 'Draw the flows'
__autoflowview_offer "''" -f -a order -d 'List the tests in running order'
__autoflowview_offer "''" -f -a check -d 'Find mistakes without a build'
__autoflowview_offer "''" -f -a suites -d 'List tasks, profiles and suites'
__autoflowview_offer "''" -f -a diff -d 'Show what a change does'
__autoflowview_offer "''" -f -a results -d 'Explain the last run'
__autoflowview_offer "''" -f -a run -d 'Run steps with their prerequisites'
__autoflowview_offer "''" -f -a split -d 'Divide the tests into shards'
__autoflowview_offer "''" -f -a serve -d 'Start the language server'
__autoflowview_offer "''" -l version -d 'Print the version'
complete -c autoflowview -s h -l help -d 'Print the help'

set -l all 'show order check suites diff results run split serve'
__autoflowview_offer $all -l root -x -a '(__fish_complete_directories)' -d 'Where base classes are looked for'
__autoflowview_offer $all -l testng-version -x -d 'Apply the rules of this TestNG'
__autoflowview_offer 'show order check suites diff results split' -s o -l output -r -d 'Write to a file'
__autoflowview_offer 'show order suites' -s s -l select -x -d 'Only these steps'
__autoflowview_offer 'show results run split' -l reports -r -d 'Read these reports'
__autoflowview_offer 'show results' -l history -xa '(__fish_complete_directories)' -d 'Compare earlier runs'

__autoflowview_offer show -s f -l format -x -a 'text json html svg mermaid dot testng-xml' -d 'Output format'
__autoflowview_offer 'order suites run' -s f -l format -x -a 'text json' -d 'Output format'
__autoflowview_offer check -s f -l format -x -a 'text json sarif github' -d 'Output format'
__autoflowview_offer split -s f -l format -x -a 'text json testng-xml' -d 'Output format'
__autoflowview_offer diff -s f -l format -x -a 'text json markdown html' -d 'Output format'
__autoflowview_offer results -s f -l format -x -a 'text json markdown' -d 'Output format'

__autoflowview_offer show -l results -d 'Lay the last run over the flows'
__autoflowview_offer show -l all -d 'Draw every flow'
__autoflowview_offer 'show diff' -l open -d 'Open the flows in a browser'
__autoflowview_offer 'show diff' -l source-url -x -d 'Link steps to their source'
__autoflowview_offer order -l lifecycle -d 'List set-up and tear-down too'
__autoflowview_offer order -l why -d 'Give the reasons'
__autoflowview_offer order -l all -d 'List all tests'
__autoflowview_offer suites -l all -d 'Name every task and test'
__autoflowview_offer check -l since -x -d 'Only what is new against a revision'
__autoflowview_offer check -l fail-on -x -a 'error warning' -d 'Exit with 1 from this severity on'
__autoflowview_offer check -l all -d 'List every place'
__autoflowview_offer check -l disable -x -d 'Turn a code off'
__autoflowview_offer diff -l old-testng -x -d 'The TestNG of the earlier side'
__autoflowview_offer diff -l new-testng -x -d 'The TestNG of the later side'
__autoflowview_offer diff -l old-arg -x -d 'A build argument of the earlier side'
__autoflowview_offer diff -l new-arg -x -d 'A build argument of the later side'
__autoflowview_offer diff -l all -d 'List every change'
__autoflowview_offer run -l changed -x -d 'Run what has changed since a revision'
__autoflowview_offer run -f -l failed -d 'Run what failed last time'
__autoflowview_offer run -l dry-run -d 'Only print the commands'
__autoflowview_offer run -l debug -d 'Wait for a debugger'
__autoflowview_offer run -l alone -d 'Run without the suites and filters of the build'
__autoflowview_offer run -l shard -x -d 'Run one shard'
__autoflowview_offer run -l plan -r -d 'Take the shards from a saved plan'
__autoflowview_offer 'run split' -l task -x -d 'Divide only this task'
__autoflowview_offer 'run split' -l free-order -d 'Part a test with a stated order'
__autoflowview_offer run -l events -r -d 'Write the progress as JSON lines'
__autoflowview_offer run -l suite -r -d 'Take the steps from a suite file'
__autoflowview_offer 'suites run' -l shell -x -a 'posix powershell cmd' -d 'Quote the commands for a shell'
__autoflowview_offer run -l declarations -r -d 'Use class descriptions from an editor instead of the Java files'
__autoflowview_offer serve -l stdio -d 'Talk on standard input and output'
