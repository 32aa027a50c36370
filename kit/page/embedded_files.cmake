# The files whose text the page holds, beside the known mistakes.
set(embedded_files
    solution/solution.cpp
    alt_solutions/bfs.cpp
    alt_solutions/case_analysis.cpp
    alt_solutions/exclude_direction.cpp
    alt_solutions/cases.txt
    alt_solutions/stress/Check.java
    alt_solutions/stress/check.cpp
    alt_solutions/variants/neighbour_counting.cpp
    kit/languages/drivers/driver.cjs
    kit/languages/drivers/driver.py)
