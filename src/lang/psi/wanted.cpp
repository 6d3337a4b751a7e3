// Tells a host which files and classes it must describe for a request.

#include "lang/psi/wanted.hpp"

#include "lang/psi/declarations.hpp"
#include "support/json_writer.hpp"
#include "support/text.hpp"

namespace afv::psi {

std::string wantedDeclarations(std::string_view root, const WantedSources& wanted) {
  std::string text;
  JsonWriter json(text);
  json.object([&] {
    json.field("version", declarationsVersion);
    json.field("root", root);
    json.key("files").values(wanted.files);
    json.key("classes").array(wanted.classes, [&](const auto& named) {
      json.object([&] {
        json.field("name", named.first);
        json.field("from", named.second);
      });
    });
  });
  return validUtf8(text);
}

}  // namespace afv::psi
