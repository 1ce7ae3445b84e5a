// Verilator's functions on wide numbers and strings, optimised once. Models see only declarations.

#include "defined/verilated.h"

// Verilator's own shift reads back each word that it has just written. On a prime field that was
// a third of a run.
WDataOutP VL_SHIFTL_WWI(int bits, int, int, WDataOutP result, WDataInP const value, IData shift) {
  const int words = VL_WORDS_I(bits);
  const int skipped = shift < static_cast<IData>(bits) ? VL_BITWORD_E(shift) : words;
  for (int word = 0; word < skipped; ++word) result[word] = 0;
  QData window = 0;
  for (int word = skipped; word < words; ++word) {
    window = window >> VL_EDATASIZE | QData{value[word - skipped]} << VL_BITBIT_E(shift);
    result[word] = static_cast<EData>(window);
  }
  return result;
}
