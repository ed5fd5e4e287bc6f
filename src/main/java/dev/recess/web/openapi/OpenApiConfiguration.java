package dev.recess.web.openapi;

import dev.recess.room.live.MemberSession;
import dev.recess.room.view.LessonView;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.TableView;
import dev.recess.room.view.View;
import dev.recess.web.api.request.Upload;
import dev.recess.web.proxy.BaseUrl;
import dev.recess.web.proxy.ClientAddress;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.info.License;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.beans.factory.annotation.AnnotatedBeanDefinition;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;
import org.springframework.util.MultiValueMap;

/** What the description says of the API as a whole. */
@Configuration(proxyBeanMethods = false)
@Lazy
class OpenApiConfiguration {

    /** Relative to the description, so that it holds behind any proxy and under any sub-path. */
    static final String SERVER = "..";

    private static final String TOKEN = "token";

    /** Springdoc would describe the sealed {@link View} as a base class, which its records do not share a field with. */
    @Schema(
            name = "View",
            oneOf = {RoomView.class, TableView.class, LessonView.class})
    private interface AnyView {}

    OpenApiConfiguration() {
        SpringDocUtils.getConfig()
                .addRequestWrapperToIgnore(
                        MemberSession.class, Upload.class, ClientAddress.class, BaseUrl.class, MultiValueMap.class)
                .replaceWithClass(View.class, AnyView.class);
    }

    /** Springdoc marks its beans as eager. Few servers are ever asked for the description, and every server starts. */
    @Bean
    static BeanFactoryPostProcessor lazySpringdoc() {
        return beans -> {
            for (String name : beans.getBeanDefinitionNames()) {
                if (beans.getBeanDefinition(name) instanceof AnnotatedBeanDefinition bean
                        && bean.getMetadata().getClassName().startsWith("org.springdoc.")) {
                    bean.setLazyInit(true);
                }
            }
        };
    }

    @Bean
    OpenAPI openApi() {
        return new OpenAPI()
                .info(new Info()
                        .title("Recess")
                        .version("1")
                        .description("Rooms, tables and moves. The same commands and moves can be sent over STOMP at"
                                + " /ws. The manual in docs/api.md has the meaning of every field. Ignore fields that"
                                + " you don't know.")
                        .license(new License().name("MIT").identifier("MIT")))
                .addServersItem(new Server().url(SERVER))
                .addSecurityItem(new SecurityRequirement().addList(TOKEN))
                .components(new Components()
                        .addSecuritySchemes(
                                TOKEN,
                                new SecurityScheme()
                                        .type(SecurityScheme.Type.HTTP)
                                        .scheme("bearer"))
                        .addSecuritySchemes(
                                "operator",
                                new SecurityScheme()
                                        .type(SecurityScheme.Type.HTTP)
                                        .scheme("bearer")
                                        .description("The value of recess.operator-token")));
    }
}
