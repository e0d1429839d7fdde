plugins {
    application
}

repositories {
    mavenLocal()
    mavenCentral()
}

dependencies {
    implementation(platform("dev.vigil:vigil-bom:1.1.0"))
    implementation("dev.vigil:vigil")
}

application {
    mainModule.set("consumer")
    mainClass.set("consumer.Main")
}
