// Wraps the panel's script, style and data in one HTML document.

#include "render/panel/page.hpp"

#include <fmt/core.h>

#include <string_view>

#include "render/markup.hpp"
#include "render/panel/assets.hpp"
#include "render/panel/panel_data.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

std::string panelDocument(std::string_view title, std::string_view dataElement) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src '{}'; style-src '{}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>{}</title>
<style>{}</style>
</head>
<body>
<div id="panel"></div>
<noscript>This page draws its flows with JavaScript. Allow it, or export them with --format svg.</noscript>
{}<script>{}</script>
</body>
</html>
)",
                     panelScriptHash, panelStyleHash, escapeMarkup(title), panelStyle, dataElement, panelScript);
}

}  // namespace

std::string page(const View& view, const ChangeMarks* changes) {
  // Without a `<`, no text of a test can end the element.
  const std::string data = join(split(panelData(view, Quotes::Include, changes), '<'), "\\u003c");
  return panelDocument(view.title + " · Auto Flow View",
                       fmt::format("<script type=\"application/json\" id=\"data\">{}</script>\n", data));
}

std::string panelShell() { return panelDocument("Auto Flow View", {}); }

}  // namespace afv::render
