#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "features/editor/text_edit.hpp"
#include "support/json_writer.hpp"

namespace afv::server {

/// The files that were open when a request came, which its edits must fit.
struct OpenVersions {
  struct Document {
    std::string uri;  ///< As the editor spells it.
    int64_t version = 0;
  };

  std::map<std::string, Document> byPath;
  bool areChecked = false;  ///< The editor refuses an edit whose file has changed since.
};

void writeWorkspaceEdit(JsonWriter& json, const features::FileEdits& edits, const OpenVersions& versions);

}  // namespace afv::server
