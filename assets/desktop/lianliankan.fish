# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_lianliankan_global_optspecs
    string join \n rows= columns= kinds= rule= gravity= difficulty= seed= puzzle= code= pairs= rival= server= listen= lang= config= data-dir= h/help V/version
end

function __fish_lianliankan_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_lianliankan_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_lianliankan_using_subcommand
    set -l cmd (__fish_lianliankan_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c lianliankan -n "__fish_lianliankan_needs_command" -l rows -d 'The board\'s height, 1 to 100' -r
complete -c lianliankan -n "__fish_lianliankan_needs_command" -l columns -d 'The board\'s width, 1 to 100' -r
complete -c lianliankan -n "__fish_lianliankan_needs_command" -l kinds -d 'How many different pictures, 1 to 999' -r
complete -c lianliankan -n "__fish_lianliankan_needs_command" -l rule -d 'How often a link may turn: free, classic (twice) or 0 to 9' -r
complete -c lianliankan -n "__fish_lianliankan_needs_command" -l gravity -d 'Which way tiles slide after a link: off, down, up, left, right, split-left-right, meet-left-right, split-up-down or meet-up-down' -r
complete -c lianliankan -n "__fish_lianliankan_needs_command" -l difficulty -d 'Which of the clearable deals are handed out' -r
complete -c lianliankan -n "__fish_lianliankan_needs_command" -l seed -d 'The same seed and settings give the same board' -r
complete -c lianliankan -n "__fish_lianliankan_needs_command" -l puzzle -d 'Take the board, its rule and its gravity from a puzzle file, dealing its ? cells' -r -F
complete -c lianliankan -n "__fish_lianliankan_needs_command" -l code -d 'Play the board or the challenge of this code' -r
complete -c lianliankan -n "__fish_lianliankan_needs_command" -l pairs -d 'Play this pair list: two columns of words, sums or picture files' -r -F
complete -c lianliankan -n "__fish_lianliankan_needs_command" -l rival -d 'Race a computer player of this strength; give it up to five times for more rivals' -r
complete -c lianliankan -n "__fish_lianliankan_needs_command" -l server -d 'Open the Online page at this server, or at the room of this invitation' -r
complete -c lianliankan -n "__fish_lianliankan_needs_command" -l listen -d 'Where Host on the Online page listens, in place of port 7654 on every network' -r
complete -c lianliankan -n "__fish_lianliankan_needs_command" -l lang -d 'The game\'s language, in place of the system\'s' -r
complete -c lianliankan -n "__fish_lianliankan_needs_command" -l config -d 'Read the settings from this file' -r -F
complete -c lianliankan -n "__fish_lianliankan_needs_command" -l data-dir -d 'The folder for all that the game stores' -r -f -a "(__fish_complete_directories)"
complete -c lianliankan -n "__fish_lianliankan_needs_command" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c lianliankan -n "__fish_lianliankan_needs_command" -s V -l version -d 'Print version'
complete -c lianliankan -n "__fish_lianliankan_needs_command" -f -a "deal" -d 'Print a new board that can be cleared, as a puzzle file'
complete -c lianliankan -n "__fish_lianliankan_needs_command" -f -a "links" -d 'Print the route of every pair that links'
complete -c lianliankan -n "__fish_lianliankan_needs_command" -f -a "solve" -d 'Print clearable, dead or unknown, and after clearable the routes that do it'
complete -c lianliankan -n "__fish_lianliankan_needs_command" -f -a "pairs" -d 'Print a pair list as it was read: one pair a line, with a tab between its sides'
complete -c lianliankan -n "__fish_lianliankan_needs_command" -f -a "config" -d 'Print the settings in effect and where they come from'
complete -c lianliankan -n "__fish_lianliankan_needs_command" -f -a "records" -d 'Print each stored game that has ended as a line of JSON, oldest first'
complete -c lianliankan -n "__fish_lianliankan_needs_command" -f -a "serve" -d 'Run a server with leaderboards and rooms to race in, until it is stopped'
complete -c lianliankan -n "__fish_lianliankan_needs_command" -f -a "remove" -d 'Take an entry or a player off a server\'s leaderboards, while it runs or not'
complete -c lianliankan -n "__fish_lianliankan_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand deal" -l rows -d 'The board\'s height, 1 to 100' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand deal" -l columns -d 'The board\'s width, 1 to 100' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand deal" -l kinds -d 'How many different pictures, 1 to 999' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand deal" -l rule -d 'How often a link may turn: free, classic (twice) or 0 to 9' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand deal" -l gravity -d 'Which way tiles slide after a link: off, down, up, left, right, split-left-right, meet-left-right, split-up-down or meet-up-down' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand deal" -l difficulty -d 'Which of the clearable deals are handed out' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand deal" -l seed -d 'The same seed and settings give the same board' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand deal" -l puzzle -d 'Take the board, its rule and its gravity from a puzzle file, dealing its ? cells' -r -F
complete -c lianliankan -n "__fish_lianliankan_using_subcommand deal" -l lang -d 'The game\'s language, in place of the system\'s' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand deal" -l config -d 'Read the settings from this file' -r -F
complete -c lianliankan -n "__fish_lianliankan_using_subcommand deal" -l data-dir -d 'The folder for all that the game stores' -r -f -a "(__fish_complete_directories)"
complete -c lianliankan -n "__fish_lianliankan_using_subcommand deal" -l with-solution -d 'Add the links that clear it'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand deal" -s h -l help -d 'Print help'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand links" -l lang -d 'The game\'s language, in place of the system\'s' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand links" -l config -d 'Read the settings from this file' -r -F
complete -c lianliankan -n "__fish_lianliankan_using_subcommand links" -l data-dir -d 'The folder for all that the game stores' -r -f -a "(__fish_complete_directories)"
complete -c lianliankan -n "__fish_lianliankan_using_subcommand links" -s h -l help -d 'Print help'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand solve" -l lang -d 'The game\'s language, in place of the system\'s' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand solve" -l config -d 'Read the settings from this file' -r -F
complete -c lianliankan -n "__fish_lianliankan_using_subcommand solve" -l data-dir -d 'The folder for all that the game stores' -r -f -a "(__fish_complete_directories)"
complete -c lianliankan -n "__fish_lianliankan_using_subcommand solve" -s h -l help -d 'Print help'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand pairs" -l lang -d 'The game\'s language, in place of the system\'s' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand pairs" -l config -d 'Read the settings from this file' -r -F
complete -c lianliankan -n "__fish_lianliankan_using_subcommand pairs" -l data-dir -d 'The folder for all that the game stores' -r -f -a "(__fish_complete_directories)"
complete -c lianliankan -n "__fish_lianliankan_using_subcommand pairs" -s h -l help -d 'Print help'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand config" -l lang -d 'The game\'s language, in place of the system\'s' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand config" -l config -d 'Read the settings from this file' -r -F
complete -c lianliankan -n "__fish_lianliankan_using_subcommand config" -l data-dir -d 'The folder for all that the game stores' -r -f -a "(__fish_complete_directories)"
complete -c lianliankan -n "__fish_lianliankan_using_subcommand config" -s h -l help -d 'Print help'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand records" -l lang -d 'The game\'s language, in place of the system\'s' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand records" -l config -d 'Read the settings from this file' -r -F
complete -c lianliankan -n "__fish_lianliankan_using_subcommand records" -l data-dir -d 'The folder for all that the game stores' -r -f -a "(__fish_complete_directories)"
complete -c lianliankan -n "__fish_lianliankan_using_subcommand records" -s h -l help -d 'Print help'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand serve" -l listen -d 'The address and port to listen on; port 0 picks a free one' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand serve" -l database -d 'sqlite://PATH or mysql://USER:PASSWORD@HOST/NAME, in place of a file in the data folder' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand serve" -l max-connections -d 'The most connections at a time' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand serve" -l max-rooms -d 'The most rooms at a time, each ranked game counting as one' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand serve" -l idle-seconds -d 'Close a WebSocket that has carried no message for this long' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand serve" -l floor-millis -d 'A game that takes less than this for each pair is not ranked' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand serve" -l proxy -d 'A reverse proxy, whose X-Forwarded-For names the client; may be repeated' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand serve" -l trust -d 'Lift the limits for one address, which many players share; may be repeated' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand serve" -l lang -d 'The game\'s language, in place of the system\'s' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand serve" -l config -d 'Read the settings from this file' -r -F
complete -c lianliankan -n "__fish_lianliankan_using_subcommand serve" -l data-dir -d 'The folder for all that the game stores' -r -f -a "(__fish_complete_directories)"
complete -c lianliankan -n "__fish_lianliankan_using_subcommand serve" -s h -l help -d 'Print help'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand remove" -l entry -d 'One result, by the id of its replay; the player\'s next best takes its place' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand remove" -l player -d 'A player with all their results, by the id that a table or the log gives' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand remove" -l database -d 'sqlite://PATH or mysql://USER:PASSWORD@HOST/NAME, in place of a file in the data folder' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand remove" -l lang -d 'The game\'s language, in place of the system\'s' -r
complete -c lianliankan -n "__fish_lianliankan_using_subcommand remove" -l config -d 'Read the settings from this file' -r -F
complete -c lianliankan -n "__fish_lianliankan_using_subcommand remove" -l data-dir -d 'The folder for all that the game stores' -r -f -a "(__fish_complete_directories)"
complete -c lianliankan -n "__fish_lianliankan_using_subcommand remove" -s h -l help -d 'Print help'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand help; and not __fish_seen_subcommand_from deal links solve pairs config records serve remove help" -f -a "deal" -d 'Print a new board that can be cleared, as a puzzle file'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand help; and not __fish_seen_subcommand_from deal links solve pairs config records serve remove help" -f -a "links" -d 'Print the route of every pair that links'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand help; and not __fish_seen_subcommand_from deal links solve pairs config records serve remove help" -f -a "solve" -d 'Print clearable, dead or unknown, and after clearable the routes that do it'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand help; and not __fish_seen_subcommand_from deal links solve pairs config records serve remove help" -f -a "pairs" -d 'Print a pair list as it was read: one pair a line, with a tab between its sides'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand help; and not __fish_seen_subcommand_from deal links solve pairs config records serve remove help" -f -a "config" -d 'Print the settings in effect and where they come from'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand help; and not __fish_seen_subcommand_from deal links solve pairs config records serve remove help" -f -a "records" -d 'Print each stored game that has ended as a line of JSON, oldest first'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand help; and not __fish_seen_subcommand_from deal links solve pairs config records serve remove help" -f -a "serve" -d 'Run a server with leaderboards and rooms to race in, until it is stopped'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand help; and not __fish_seen_subcommand_from deal links solve pairs config records serve remove help" -f -a "remove" -d 'Take an entry or a player off a server\'s leaderboards, while it runs or not'
complete -c lianliankan -n "__fish_lianliankan_using_subcommand help; and not __fish_seen_subcommand_from deal links solve pairs config records serve remove help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
