# Run by update.sh. Each data line is: name, g++ median, name, clang++ median.
set terminal svg size 760,480 font 'sans-serif,12' background 'white'
set style fill solid noborder
set border 3 lc '#888888'
set tics nomirror textcolor 'black'
set ytics scale 0
data = work.'/call.dat'
stats data using 2 nooutput
set xrange [0:*]
set yrange [STATS_records - 0.4:-0.6]
set offsets 0, graph 0.12, 0, 0
set title 'A five-room call on the mix: crowded rooms, half of them compliant'
set xlabel "median CPU ns; less is faster\ncanonical: solution.cpp, the bitboard.   floor: takes the call and returns, solving nothing."
set key top right reverse Left samplen 1

plot data using 2:0:(0):2:($0-0.38):0:ytic(1) with boxxyerror lc '#0072b2' title 'g++', \
     data using 4:0:(0):4:0:($0+0.38) with boxxyerror lc '#e69f00' title 'clang++', \
     data using 2:($0-0.19):(sprintf('%.0f', $2)) with labels left offset 0.4,0 notitle, \
     data using 4:($0+0.19):(sprintf('%.0f', $4)) with labels left offset 0.4,0 notitle
