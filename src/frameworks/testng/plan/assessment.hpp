#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/reporter.hpp"
#include "frameworks/testng/plan/unknowns.hpp"

namespace afv::testng {

/// Whether TestNG would start a run, and how sure we are of its order. Stages only add to it.
class Assessment {
 public:
  /// Both must outlive it. `unknowns` may still grow.
  Assessment(Reporter& reporter, const Unknowns& unknowns) : reporter_(reporter), unknowns_(unknowns) {}

  bool isRefused() const { return isRefused_; }
  /// Sentences that say why the order is not certain; none if it is.
  const std::vector<std::string>& doubts() const { return doubts_; }
  /// For findings that do not stop the run.
  Reporter& reporter() { return reporter_; }

  /// Adds a reason why the order is not certain. Repeats, and all after the first few, are left out.
  void doubt(std::string sentence);
  void markRefused(std::string_view code);
  /// Opens the diagnostic of a fault that stops the run. With an `uncertainty` it is a warning, and so is a
  /// method's if code can change its annotations.
  Diagnostic* refuse(std::string_view code, std::string_view uncertainty, Location location, Culprit culprit = {});

 private:
  Reporter& reporter_;
  const Unknowns& unknowns_;
  bool isRefused_ = false;
  std::vector<std::string> doubts_;
};

}  // namespace afv::testng
