// Reads what was appended to a file.
#include "support/file_tail.hpp"

#include <fstream>
#include <sstream>

#include "support/paths.hpp"

namespace afv {

std::string FileTail::readNewRecords() {
  std::ifstream file(toNativePath(path_), std::ios::binary);
  std::ostringstream rest;
  if (file.seekg(bytesRead_)) rest << file.rdbuf();
  std::string records = std::move(rest).str();
  records.resize(records.rfind(recordEnd_) + 1);
  bytesRead_ += static_cast<int64_t>(records.size());
  return records;
}

}  // namespace afv
