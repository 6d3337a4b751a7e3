# Completion of autoflowview for PowerShell. Dot-source this file from your $PROFILE.

Register-ArgumentCompleter -Native -CommandName autoflowview, autoflowview.exe -ScriptBlock {
    param($current, $commandAst, $cursor)

    $options = @{
        show    = '--select --results --reports --history --all --open --source-url --format --output'
        order   = '--select --lifecycle --why --all --format --output'
        check   = '--since --fail-on --all --disable --format --output'
        suites  = '--select --all --shell --format --output'
        diff    = '--old-testng --new-testng --old-arg --new-arg --all --open --source-url --format --output'
        results = '--reports --history --format --output'
        run     = '--failed --changed --dry-run --debug --alone --shard --plan --task --free-order --events --suite --shell --declarations --reports --format'
        split   = '--reports --task --free-order --format --output'
        serve   = '--stdio'
    }
    $formats = @{
        show    = 'text json html svg mermaid dot testng-xml'
        order   = 'text json'
        check   = 'text json sarif github'
        suites  = 'text json'
        diff    = 'text json markdown html'
        results = 'text json markdown'
        run     = 'text json'
        split   = 'text json testng-xml'
    }
    $before = @($commandAst.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor } |
            ForEach-Object { $_.Extent.Text })

    # With no reply, PowerShell completes file names.
    $choices = if ($before.Count -le 1) { 'show order check suites diff results run split serve --help --version' }
    elseif ($before -contains '--') { '' }
    elseif ($before[-1] -in '--format', '-f') { $formats[$before[1]] }
    elseif ($before[-1] -eq '--shell') { 'posix powershell cmd' }
    elseif ($current.StartsWith('-')) { "$($options[$before[1]]) --root --testng-version --help" }

    -split "$choices" | Where-Object { $_ -and $_.StartsWith($current) } |
        ForEach-Object { [System.Management.Automation.CompletionResult]::new($_) }
}
