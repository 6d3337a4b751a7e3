#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/reporter.hpp"
#include "frameworks/testng/plan/unknowns.hpp"
#include "model/scope.hpp"
#include "support/hash_map.hpp"

namespace afv::testng {

/// Whether TestNG would start a run, and how sure we are of its order. Stages only add to it.
class Assessment {
 public:
  /// Both must outlive it. `unknowns` may still grow.
  Assessment(Reporter& reporter, const Unknowns& unknowns) : reporter_(reporter), unknowns_(unknowns) {}

  bool isRefused() const { return !refusal_.empty(); }
  /// None if the order is certain.
  std::vector<OrderDoubt> doubts() const;
  /// For findings that do not stop the run.
  Reporter& reporter() { return reporter_; }

  /// Adds a reason why the order is not certain. With a class, it touches only the steps that this class runs. Of the
  /// sentences that share a `summary` only the first few are kept, and the summary stands for the others.
  void doubt(std::string sentence, const ClassDecl* runningClass = nullptr,
             std::string_view summary = "The order within some classes is also uncertain for other reasons.");
  bool hasDoubtAboutClass() const;
  /// Lets the first doubt about a class touch these too, unless another does, and the order between all classes.
  void spreadDoubtTo(std::span<const ClassDecl* const> classes);
  void markRefused(std::string_view code);
  /// Opens the diagnostic of a fault that stops the run. With an `uncertainty` it is a warning, and so is a
  /// method's if code can change its annotations.
  Diagnostic* refuse(std::string_view code, std::string_view uncertainty, Location location, Culprit culprit = {});

 private:
  Reporter& reporter_;
  const Unknowns& unknowns_;
  std::string refusal_;  ///< The code of the first fault that certainly stops the run.
  std::vector<OrderDoubt> doubts_;
  HashMap<std::string, size_t> placeOfDoubt_;
  HashMap<std::string, size_t> sentencesOfSummary_;
  size_t doubtsAboutAll_ = 0;
};

}  // namespace afv::testng
