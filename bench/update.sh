#!/usr/bin/env bash
# Runs the benchmark with g++ and clang++-22, then rewrites the figures in README.md, chart.svg,
# and the times in the table of the two READMEs at the top.
# Usage: update.sh [TRIES]
# A noisy run is repeated, up to TRIES runs with each compiler. The default is 1.
# shellcheck disable=SC2016 # the backticks are Markdown
set -euo pipefail
cd "$(dirname "$0")/.."
tries=${1:-1}
if [[ ! $tries =~ ^[1-9][0-9]*$ ]]; then
    echo "update.sh: the number of runs must be a whole number of 1 or more, not '$tries'" >&2
    exit 2
fi
command -v gnuplot >/dev/null || { echo "update.sh: the chart needs gnuplot" >&2; exit 3; }
unset DISTANCING_MINE CXXFLAGS
work=build/figures
mkdir -p $work

# Runs the benchmark until no spread is above 10%, and leaves that run's tables in
# $work/<compiler>.txt. Ends the script if the tries run out first.
measure() {
    local compiler=$1 flags=${2:-} try worst
    cmake --preset bench -B "$work/$compiler" -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_CXX_FLAGS="$flags"
    for ((try = 1; try <= tries; try++)); do
        cmake --build "$work/$compiler" -j 4 --target bench |
            sed -n '/^canonical  /,/^\[/p' | grep -v '^\[' >"$work/$compiler.txt"
        worst=$(grep -oE '[0-9]+%' "$work/$compiler.txt" | tr -d % | sort -n | tail -n 1)
        echo >&2 # ends the benchmark's line of dots
        echo "update.sh: $compiler, run $try of $tries: the largest spread is $worst%" >&2
        if ((worst <= 10)); then return; fi
    done
    echo "update.sh: every run with $compiler had a spread above 10%, so nothing is written." >&2
    echo "Try an idle machine, or allow more runs: bench/update.sh 30" >&2
    exit 1
}
measure g++
# Clang uses g++'s standard library, so that only the compiler differs.
measure clang++-22 "--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")"

# Prints the table whose heading starts so.
table() { sed -n "/^$2/,/^\$/p" "$work/$1.txt"; }

{
    sed '/^<!-- figures -->/q' bench/README.md
    cpu=$(sed -n 's/^model name[^:]*: //p' /proc/cpuinfo | head -n 1)
    printf '\n%s, %s cores, %s; %s:\n\n```text\n' "$cpu" "$(nproc)" "$(uname -sm)" "$(g++ --version | head -n 1)"
    sed '/^Fastest/,$d' $work/g++.txt | sed '$d'
    printf '```\n\n%s:\n\n```text\n' "$(clang++-22 --version | head -n 1)"
    table clang++-22 Ratios | sed '$d'
    printf '```\n'
} >$work/README.md
mv $work/README.md bench/README.md

medians() { table "$1" 'The mix' | awk '/^  / { print $1, $3 }'; }
paste <(medians g++) <(medians clang++-22) >$work/call.dat
gnuplot -e "work='$work'" bench/chart.gnuplot >bench/chart.svg

# The row that links to a solution's file gets that solution's median with g++.
write_time() {
    local name=$1 file=$2 time
    time=$(medians g++ | LC_ALL=C awk -v name="$name" '$1 == name { printf "%.2f", $2 / 1000 }')
    sed -i -E "\#^\| .*\($file\)# s/[0-9.]+ µs/$time µs/" README.md README.ko.md
}
write_time canonical solution/solution.cpp
write_time case-analysis alt_solutions/case_analysis.cpp
write_time exclude-direction alt_solutions/exclude_direction.cpp
write_time bfs alt_solutions/bfs.cpp
