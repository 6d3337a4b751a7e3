// Reads a file from its unsaved buffer if it has one, and never from a computer that the user did not name.

#include "workspace/edited_tree.hpp"

namespace afv::workspace {
namespace {

bool isOnNetwork(std::string_view path) { return path.starts_with("//"); }

std::string hostOf(std::string_view path) { return std::string(path.substr(0, path.find('/', 2))); }

}  // namespace

void EditedTree::trustHostOf(std::string_view path) {
  if (isOnNetwork(path)) trustedHosts_.insert(hostOf(path));
}

void EditedTree::readInto(FileText& file, std::string_view path, size_t size) const {
  if (path.empty()) {
    file.refuse("it has no name");
  } else if (unsaved_.texts.contains(path)) {
    unsaved_.readInto(file, path, size);
  } else if (isOnNetwork(path) && !trustedHosts_.contains(hostOf(path))) {
    // Windows would connect to it, and sign in.
    file.refuse("it is on another computer");
  } else {
    saved_->readInto(file, path, size);
  }
}

}  // namespace afv::workspace
