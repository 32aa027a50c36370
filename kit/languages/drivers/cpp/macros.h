// Preprocessed alone, to learn which compiler and standard library are in use.
#include <cstddef>
