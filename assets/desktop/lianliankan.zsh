#compdef lianliankan

autoload -U is-at-least

_lianliankan() {
    typeset -A opt_args
    typeset -a _arguments_options
    local ret=1

    if is-at-least 5.2; then
        _arguments_options=(-s -S -C)
    else
        _arguments_options=(-s -C)
    fi

    local context curcontext="$curcontext" state line
    _arguments "${_arguments_options[@]}" : \
'(--puzzle)--rows=[The board'\''s height, 1 to 100]:R:_default' \
'(--puzzle)--columns=[The board'\''s width, 1 to 100]:C:_default' \
'--kinds=[How many different pictures, 1 to 999]:K:_default' \
'--rule=[How often a link may turn\: free, classic (twice) or 0 to 9]:free|classic|N:_default' \
'--gravity=[Which way tiles slide after a link\: off, down, up, left, right, split-left-right, meet-left-right, split-up-down or meet-up-down]:G:_default' \
'--difficulty=[Which of the clearable deals are handed out]:easy|normal|hard:_default' \
'--seed=[The same seed and settings give the same board]:S:_default' \
'--puzzle=[Take the board, its rule and its gravity from a puzzle file, dealing its ? cells]:FILE:_files' \
'(--rows --columns --kinds --rule --gravity --difficulty --seed --puzzle)*--code=[Play the board or the challenge of this code]:CODE:_default' \
'(--code --rival --puzzle --rows --columns --kinds --difficulty)--pairs=[Play this pair list\: two columns of words, sums or picture files]:FILE:_files' \
'*--rival=[Race a computer player of this strength; give it up to five times for more rivals]:1..5:_default' \
'--server=[Open the Online page at this server, or at the room of this invitation]:URL:_default' \
'--listen=[Where Host on the Online page listens, in place of port 7654 on every network]:ADDRESS:_default' \
'--lang=[The game'\''s language, in place of the system'\''s]:en|zh-CN:_default' \
'--config=[Read the settings from this file]:FILE:_files' \
'--data-dir=[The folder for all that the game stores]:DIR:_files -/' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
'-V[Print version]' \
'--version[Print version]' \
":: :_lianliankan_commands" \
"*::: :->lianliankan" \
&& ret=0
    case $state in
    (lianliankan)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:lianliankan-command-$line[1]:"
        case $line[1] in
            (deal)
_arguments "${_arguments_options[@]}" : \
'(--puzzle)--rows=[The board'\''s height, 1 to 100]:R:_default' \
'(--puzzle)--columns=[The board'\''s width, 1 to 100]:C:_default' \
'--kinds=[How many different pictures, 1 to 999]:K:_default' \
'--rule=[How often a link may turn\: free, classic (twice) or 0 to 9]:free|classic|N:_default' \
'--gravity=[Which way tiles slide after a link\: off, down, up, left, right, split-left-right, meet-left-right, split-up-down or meet-up-down]:G:_default' \
'--difficulty=[Which of the clearable deals are handed out]:easy|normal|hard:_default' \
'--seed=[The same seed and settings give the same board]:S:_default' \
'--puzzle=[Take the board, its rule and its gravity from a puzzle file, dealing its ? cells]:FILE:_files' \
'--lang=[The game'\''s language, in place of the system'\''s]:en|zh-CN:_default' \
'--config=[Read the settings from this file]:FILE:_files' \
'--data-dir=[The folder for all that the game stores]:DIR:_files -/' \
'--with-solution[Add the links that clear it]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(links)
_arguments "${_arguments_options[@]}" : \
'--lang=[The game'\''s language, in place of the system'\''s]:en|zh-CN:_default' \
'--config=[Read the settings from this file]:FILE:_files' \
'--data-dir=[The folder for all that the game stores]:DIR:_files -/' \
'-h[Print help]' \
'--help[Print help]' \
':file -- A puzzle file, or - for standard input:_files' \
&& ret=0
;;
(solve)
_arguments "${_arguments_options[@]}" : \
'--lang=[The game'\''s language, in place of the system'\''s]:en|zh-CN:_default' \
'--config=[Read the settings from this file]:FILE:_files' \
'--data-dir=[The folder for all that the game stores]:DIR:_files -/' \
'-h[Print help]' \
'--help[Print help]' \
':file -- A puzzle file, or - for standard input:_files' \
&& ret=0
;;
(pairs)
_arguments "${_arguments_options[@]}" : \
'--lang=[The game'\''s language, in place of the system'\''s]:en|zh-CN:_default' \
'--config=[Read the settings from this file]:FILE:_files' \
'--data-dir=[The folder for all that the game stores]:DIR:_files -/' \
'-h[Print help]' \
'--help[Print help]' \
':file -- A table of two columns, or - for standard input:_files' \
&& ret=0
;;
(config)
_arguments "${_arguments_options[@]}" : \
'--lang=[The game'\''s language, in place of the system'\''s]:en|zh-CN:_default' \
'--config=[Read the settings from this file]:FILE:_files' \
'--data-dir=[The folder for all that the game stores]:DIR:_files -/' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(records)
_arguments "${_arguments_options[@]}" : \
'--lang=[The game'\''s language, in place of the system'\''s]:en|zh-CN:_default' \
'--config=[Read the settings from this file]:FILE:_files' \
'--data-dir=[The folder for all that the game stores]:DIR:_files -/' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(serve)
_arguments "${_arguments_options[@]}" : \
'--listen=[The address and port to listen on; port 0 picks a free one]:ADDRESS:_default' \
'--database=[sqlite\://PATH or mysql\://USER\:PASSWORD@HOST/NAME, in place of a file in the data folder]:URL:_default' \
'--max-connections=[The most connections at a time]:N:_default' \
'--max-rooms=[The most rooms at a time, each ranked game counting as one]:N:_default' \
'--idle-seconds=[Close a WebSocket that has carried no message for this long]:N:_default' \
'--floor-millis=[A game that takes less than this for each pair is not ranked]:N:_default' \
'*--proxy=[A reverse proxy, whose X-Forwarded-For names the client; may be repeated]:IP:_default' \
'*--trust=[Lift the limits for one address, which many players share; may be repeated]:IP:_default' \
'--lang=[The game'\''s language, in place of the system'\''s]:en|zh-CN:_default' \
'--config=[Read the settings from this file]:FILE:_files' \
'--data-dir=[The folder for all that the game stores]:DIR:_files -/' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(remove)
_arguments "${_arguments_options[@]}" : \
'--entry=[One result, by the id of its replay; the player'\''s next best takes its place]:ID:_default' \
'--player=[A player with all their results, by the id that a table or the log gives]:ID:_default' \
'--database=[sqlite\://PATH or mysql\://USER\:PASSWORD@HOST/NAME, in place of a file in the data folder]:URL:_default' \
'--lang=[The game'\''s language, in place of the system'\''s]:en|zh-CN:_default' \
'--config=[Read the settings from this file]:FILE:_files' \
'--data-dir=[The folder for all that the game stores]:DIR:_files -/' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(help)
_arguments "${_arguments_options[@]}" : \
":: :_lianliankan__subcmd__help_commands" \
"*::: :->help" \
&& ret=0

    case $state in
    (help)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:lianliankan-help-command-$line[1]:"
        case $line[1] in
            (deal)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(links)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(solve)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(pairs)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(config)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(records)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(serve)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(remove)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(help)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
        esac
    ;;
esac
;;
        esac
    ;;
esac
}

(( $+functions[_lianliankan_commands] )) ||
_lianliankan_commands() {
    local commands; commands=(
'deal:Print a new board that can be cleared, as a puzzle file' \
'links:Print the route of every pair that links' \
'solve:Print clearable, dead or unknown, and after clearable the routes that do it' \
'pairs:Print a pair list as it was read\: one pair a line, with a tab between its sides' \
'config:Print the settings in effect and where they come from' \
'records:Print each stored game that has ended as a line of JSON, oldest first' \
'serve:Run a server with leaderboards and rooms to race in, until it is stopped' \
'remove:Take an entry or a player off a server'\''s leaderboards, while it runs or not' \
'help:Print this message or the help of the given subcommand(s)' \
    )
    _describe -t commands 'lianliankan commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__config_commands] )) ||
_lianliankan__subcmd__config_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan config commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__deal_commands] )) ||
_lianliankan__subcmd__deal_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan deal commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__help_commands] )) ||
_lianliankan__subcmd__help_commands() {
    local commands; commands=(
'deal:Print a new board that can be cleared, as a puzzle file' \
'links:Print the route of every pair that links' \
'solve:Print clearable, dead or unknown, and after clearable the routes that do it' \
'pairs:Print a pair list as it was read\: one pair a line, with a tab between its sides' \
'config:Print the settings in effect and where they come from' \
'records:Print each stored game that has ended as a line of JSON, oldest first' \
'serve:Run a server with leaderboards and rooms to race in, until it is stopped' \
'remove:Take an entry or a player off a server'\''s leaderboards, while it runs or not' \
'help:Print this message or the help of the given subcommand(s)' \
    )
    _describe -t commands 'lianliankan help commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__help__subcmd__config_commands] )) ||
_lianliankan__subcmd__help__subcmd__config_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan help config commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__help__subcmd__deal_commands] )) ||
_lianliankan__subcmd__help__subcmd__deal_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan help deal commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__help__subcmd__help_commands] )) ||
_lianliankan__subcmd__help__subcmd__help_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan help help commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__help__subcmd__links_commands] )) ||
_lianliankan__subcmd__help__subcmd__links_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan help links commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__help__subcmd__pairs_commands] )) ||
_lianliankan__subcmd__help__subcmd__pairs_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan help pairs commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__help__subcmd__records_commands] )) ||
_lianliankan__subcmd__help__subcmd__records_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan help records commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__help__subcmd__remove_commands] )) ||
_lianliankan__subcmd__help__subcmd__remove_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan help remove commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__help__subcmd__serve_commands] )) ||
_lianliankan__subcmd__help__subcmd__serve_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan help serve commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__help__subcmd__solve_commands] )) ||
_lianliankan__subcmd__help__subcmd__solve_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan help solve commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__links_commands] )) ||
_lianliankan__subcmd__links_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan links commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__pairs_commands] )) ||
_lianliankan__subcmd__pairs_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan pairs commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__records_commands] )) ||
_lianliankan__subcmd__records_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan records commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__remove_commands] )) ||
_lianliankan__subcmd__remove_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan remove commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__serve_commands] )) ||
_lianliankan__subcmd__serve_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan serve commands' commands "$@"
}
(( $+functions[_lianliankan__subcmd__solve_commands] )) ||
_lianliankan__subcmd__solve_commands() {
    local commands; commands=()
    _describe -t commands 'lianliankan solve commands' commands "$@"
}

if [ "$funcstack[1]" = "_lianliankan" ]; then
    _lianliankan "$@"
else
    compdef _lianliankan lianliankan
fi
