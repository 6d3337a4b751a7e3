rootProject.name = "autoflowview"
